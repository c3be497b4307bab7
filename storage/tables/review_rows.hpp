#pragma once

#include "storage/match_store.hpp"
#include "storage/sql/connection.hpp"

// The tables `reviews` and `grades`, and each seat's loss.
namespace tric::tables {

// Null removes it.
void write_review(sql::Connection& db, MatchId id, LineId line, const Review* review);
std::optional<Review> read_review(sql::Connection& db, MatchId id, LineId line);
Reviews read_reviews(sql::Connection& db, MatchId id);
// A seat has a loss only while all of the main line is reviewed.
void sum_losses(sql::Connection& db, MatchId id);

}  // namespace tric::tables
