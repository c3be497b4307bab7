#pragma once

#include "storage/match_store.hpp"
#include "storage/sql/connection.hpp"

// The tables `reviews`, `grades` and `first_attempts`.
namespace tric::tables {

// Null removes it.
void write_review(sql::Connection& db, MatchId id, LineId line, const Review* review);
std::optional<Review> read_review(sql::Connection& db, MatchId id, LineId line);
Reviews read_reviews(sql::Connection& db, MatchId id);
// One seat's part of the main line's review, which is quicker to read without the words.
Review read_losses(sql::Connection& db, MatchId id, Seat seat);

// Gives whether anything differed.
bool write_first_attempts(sql::Connection& db, MatchId id, const FirstAttempts& before,
                          const FirstAttempts& after);
FirstAttempts read_first_attempts(sql::Connection& db, MatchId id);

}  // namespace tric::tables
