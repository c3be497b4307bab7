#pragma once

#include "storage/match_store.hpp"
#include "storage/sql/connection.hpp"

// The tables `lines` and `rounds`.
namespace tric::tables {

// Makes them hold `history`, where they held `before`. The decisions of a line that goes, go too.
void write_lines(sql::Connection& db, MatchId id, const History& history, const History* before);
// None if the line has no steps stored.
std::optional<std::int64_t> stored_length(sql::Connection& db, MatchId id, LineId line);
// South's hand in the first round, as it is stored. None before the deal.
std::optional<std::string> opening_of(const History& history);

History read_lines(sql::Connection& db, MatchId id, const Setup& setup);

}  // namespace tric::tables
