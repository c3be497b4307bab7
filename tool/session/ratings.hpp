#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "storage/learners.hpp"

// Puzzles and learners on one scale, on which the novice has 1000, and 400 more make the odds of a
// right answer ten times as good.
namespace tric {

inline constexpr double novice_rating = 1000;

// Of a built-in puzzle, by its key.
std::optional<int> puzzle_rating(std::string_view key);
double chance_to_solve(double learner, double puzzle);

struct LearnerRating {
  double value = novice_rating;
  double spread = 300;  // a standard deviation
  int attempts = 0;     // that it rests on
};
// From the first attempt ever at each rated puzzle.
LearnerRating rating_of(std::span<const Attempt> log);

}  // namespace tric
