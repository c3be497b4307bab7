#pragma once

#include "storage/match_store.hpp"
#include "storage/sql/connection.hpp"

// The tables `reviews` and `grades`, and each seat's loss.
namespace tric::tables {

void write_review(sql::Connection& db, MatchId id, LineId line, const Review& review);
std::optional<Review> read_review(sql::Connection& db, MatchId id, LineId line);
// Makes each review forget the steps that its line has lost.
void shorten_reviews(sql::Connection& db, MatchId id, const History& before, const History& after);

}  // namespace tric::tables
