#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string_view>

#include "engine/cards/rng.hpp"
#include "storage/learners.hpp"
#include "tool/platform/clock.hpp"
#include "tool/session/exercise.hpp"

// What to practise, and on which day. It all follows from the log of attempts.
namespace tric {

// So many right in a row, and an idea counts as known.
inline constexpr int known_run = 3;
// The share of their puzzles that a learner should get right.
inline constexpr double wanted_success = 0.75;

// Whether the learner had met the puzzle within a day before `when`, and so may remember its
// answer. Such an attempt is logged, so that other puzzles get their turn, but counts for nothing.
bool is_repeat(std::span<const Attempt> log, std::string_view puzzle, std::int64_t when);
// The latest attempt at it that was no repeat.
std::optional<Attempt> answer_that_counts(std::span<const Attempt> log, std::string_view puzzle);

struct IdeaProgress {
  int tries = 0;
  int solved = 0;
  int run = 0;  // solved since the last miss
};
// Only of those that have been tried.
using ProgressByIdea = std::map<std::optional<Idea>, IdeaProgress>;
ProgressByIdea progress_by_idea(std::span<const Attempt> log);

// The one that it teaches, or is an exception to. Null if it has neither.
const Maxim* maxim_tested(const Puzzle& puzzle);

struct MaximProgress {
  int run = 0;  // the times that it was due and right, since the last miss
  Day last;     // on which it was tried
  Day due;
};
// Only of those that have been tried. A miss makes one due the next day, and each success when it
// is due makes it rest longer.
using MaximSchedule = std::map<const Maxim*, MaximProgress>;
MaximSchedule schedule_of(std::span<const Attempt> log);

// Picks puzzles one after another, so that the learner gets `wanted_success` of them right. Within
// that it favours the maxims that are longest overdue. The log must outlive it.
class PuzzlePicker {
 public:
  PuzzlePicker(std::span<const Attempt> log, std::int64_t now, std::uint64_t seed);

  const MaximSchedule& schedule() const { return schedule_; }
  int tries(const Exercise& exercise) const;
  // Whether it would be one hard puzzle too many, after the misses of late and those picked.
  bool is_too_hard(const Exercise& exercise) const;
  // Null only if `offered` is empty.
  const Exercise* pick(std::span<const Exercise* const> offered);

 private:
  double chance(const Exercise& exercise) const;
  double cost(const Exercise& exercise) const;

  Day today_;
  MaximSchedule schedule_;
  std::map<std::string_view, int> tries_;
  double rating_;
  double surplus_ = 0;  // of right answers: lately, and to be expected of those picked
  Rng rng_;
};

// For practice that the learner asks for. Of the puzzles tried least often, every third is one of
// their own mistakes. Null only if `offered` is empty.
const Exercise* next_exercise(std::span<const Exercise* const> offered,
                              std::span<const Attempt> log, std::int64_t now, std::uint64_t seed);

}  // namespace tric
