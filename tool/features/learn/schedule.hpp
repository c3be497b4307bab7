#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string_view>

#include "storage/learners.hpp"
#include "tool/session/exercise.hpp"

// What to practise next. It follows from the log of attempts alone, and counts time in puzzles, so
// a long break leaves no heap of overdue ideas.
namespace tric {

// So many right in a row, and an idea counts as known.
inline constexpr int known_run = 3;

// Whether the learner had met the puzzle within a day before `when`, and so may remember its
// answer. Such an attempt is logged, so that other puzzles get their turn, but counts for nothing.
bool is_repeat(std::span<const Attempt> log, std::string_view puzzle, std::int64_t when);

struct IdeaProgress {
  int tries = 0;
  int solved = 0;
  int run = 0;    // solved since the last miss
  int since = 0;  // puzzles of other ideas since its last
};
// Only of those that have been tried.
using ProgressByIdea = std::map<std::optional<Idea>, IdeaProgress>;
ProgressByIdea progress_by_idea(std::span<const Attempt> log);

// It rises with success, and falls twice as fast with misses.
Difficulty difficulty_for(std::span<const Attempt> log);

// In this order, it looks for: the puzzles tried least often; one of the learner's own mistakes for
// every third; the idea that is most overdue, or else a new one; the learner's difficulty. The seed
// settles the rest. Null only if `offered` is empty.
const Exercise* next_exercise(std::span<const Exercise* const> offered,
                              std::span<const Attempt> log, std::uint64_t seed);

}  // namespace tric
