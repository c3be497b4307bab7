#include "tool/session/ratings.hpp"

#include <cmath>
#include <map>
#include <numbers>
#include <set>

namespace tric {
namespace {

constexpr double log_odds_a_point = std::numbers::ln10 / 400;
// How far a learner may have come on between two puzzles, as a standard deviation.
constexpr double drift = 20;

}  // namespace

std::optional<int> puzzle_rating(std::string_view key) {
  static const std::map<std::string_view, int> ratings{
#include "tool/session/puzzle_ratings.inc"
  };
  const auto found = ratings.find(key);
  return found == ratings.end() ? std::nullopt : std::optional(found->second);
}

double chance_to_solve(double learner, double puzzle) {
  return 1 / (1 + std::exp(log_odds_a_point * (puzzle - learner)));
}

LearnerRating rating_of(std::span<const Attempt> log) {
  LearnerRating rating;
  std::set<std::string_view> met;
  for (const Attempt& attempt : log) {
    const std::optional<int> puzzle = puzzle_rating(attempt.puzzle);
    if (!puzzle || !met.insert(attempt.puzzle).second) continue;
    const double expected = chance_to_solve(rating.value, *puzzle);
    const double learnt = log_odds_a_point * log_odds_a_point * expected * (1 - expected);
    const double variance = 1 / (1 / (rating.spread * rating.spread + drift * drift) + learnt);
    rating.value += variance * log_odds_a_point * ((attempt.solved ? 1 : 0) - expected);
    rating.spread = std::sqrt(variance);
    ++rating.attempts;
  }
  return rating;
}

}  // namespace tric
