#pragma once

#include "storage/match_store.hpp"
#include "storage/sql/connection.hpp"

// The table `grades`, and each seat's loss.
namespace tric::tables {

void write_review(sql::Connection& db, MatchId id, const Review& review);
std::optional<Review> read_review(sql::Connection& db, MatchId id);
// Forgets all but the first `steps` steps.
void shorten_review(sql::Connection& db, MatchId id, int steps);

}  // namespace tric::tables
