#pragma once

#include "storage/match_store.hpp"
#include "storage/sql/connection.hpp"

// The tables `games`, `players` and `tallies`, and the Rankings' scores. They are kept as matches
// change, so that the statistics never read the matches themselves.
namespace tric::tables {

// Counts the match as it is stored, if it is whole, finished and not deleted.
void count_in(sql::Connection& db, MatchId id);
// Undoes that, if it was done. Call it before the match's rows change.
void count_out(sql::Connection& db, MatchId id);
// Counts every match out.
void clear_summaries(sql::Connection& db);

}  // namespace tric::tables
