#pragma once

#include "storage/match_store.hpp"
#include "storage/sql/connection.hpp"

// The table `decisions`.
namespace tric::tables {

void write_decision(sql::Connection& db, MatchId id, LineId line, int index,
                    const Decision& decision);
Decisions read_decisions(sql::Connection& db, MatchId id);

struct MovedDecision {
  LineId line = main_line;
  int step = 0;
  std::string reasoning;
};

// Removes the decisions whose steps have left their lines, and gives those whose steps are now on
// a new line, to be put back once that line is stored.
std::vector<MovedDecision> lift_decisions(sql::Connection& db, MatchId id, const History& before,
                                          const History& after);
void put_decisions(sql::Connection& db, MatchId id, const std::vector<MovedDecision>& moved);

}  // namespace tric::tables
