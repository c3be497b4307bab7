#pragma once

#include "engine/game/history.hpp"
#include "engine/game/review.hpp"
#include "engine/solver/solver.hpp"

// Stands in until engine/review exists.
namespace tric {
struct ReviewOptions {
  std::stop_token stop;
  std::function<void(int, int)> progress;
};
inline std::optional<Review> review_match(const History&, const ReviewOptions&) { return {}; }
inline std::optional<Grade> grade_move(const Match&, const Move&, const std::stop_token&) {
  return {};
}
inline void add_open_tricks(const Match&, std::vector<Candidate>&, const SolveLimits&) {}
}  // namespace tric
