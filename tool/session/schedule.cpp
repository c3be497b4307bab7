#include "tool/session/schedule.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "tool/session/drills.hpp"
#include "tool/session/ratings.hpp"

namespace tric {
namespace {

// The days that a maxim rests, by the length of its run.
constexpr std::array days_of_rest{1, 3, 7, 16, 35, 75};

const Maxim* maxim_of_key(std::string_view key) {
  // A learner who has met no puzzle need not wait for them to be read.
  if (!puzzle_rating(key)) return nullptr;
  static const std::map<std::string_view, const Maxim*> maxims = [] {
    std::map<std::string_view, const Maxim*> all;
    for (const Exercise& each : built_in_exercises()) all[each.key] = maxim_tested(each.puzzle);
    return all;
  }();
  const auto found = maxims.find(key);
  return found == maxims.end() ? nullptr : found->second;
}

bool own_mistake_due(std::span<const Exercise* const> offered, std::span<const Attempt> log) {
  const std::span<const Attempt> lately = log.last(std::min<std::size_t>(log.size(), 2));
  return std::ranges::none_of(offered, [lately](const Exercise* exercise) {
    return exercise->match && std::ranges::count(lately, exercise->key, &Attempt::puzzle) > 0;
  });
}

constexpr std::int64_t seconds_to_forget = std::int64_t{24} * 60 * 60;

// For each attempt, whether it is no repeat.
std::vector<bool> first_answers(std::span<const Attempt> log) {
  std::vector<bool> first;
  std::map<std::string_view, std::int64_t> met;
  for (const Attempt& attempt : log) {
    const auto [last, fresh] = met.try_emplace(attempt.puzzle, attempt.when);
    first.push_back(attempt.when - std::exchange(last->second, attempt.when) >= seconds_to_forget ||
                    fresh);
  }
  return first;
}

}  // namespace

bool is_repeat(std::span<const Attempt> log, std::string_view puzzle, std::int64_t when) {
  return std::ranges::any_of(log, [&](const Attempt& attempt) {
    return attempt.puzzle == puzzle && when - attempt.when < seconds_to_forget;
  });
}

std::optional<Attempt> answer_that_counts(std::span<const Attempt> log, std::string_view puzzle) {
  const std::vector<bool> counts = first_answers(log);
  for (std::size_t index = log.size(); index-- > 0;) {
    if (counts[index] && log[index].puzzle == puzzle) return log[index];
  }
  return std::nullopt;
}

ProgressByIdea progress_by_idea(std::span<const Attempt> log) {
  ProgressByIdea progress;
  const std::vector<bool> counts = first_answers(log);
  for (std::size_t index = 0; index < log.size(); ++index) {
    const Attempt& attempt = log[index];
    if (!counts[index] || is_drill_answer(attempt)) continue;
    IdeaProgress& made = progress[attempt.idea];
    ++made.tries;
    made.solved += attempt.solved ? 1 : 0;
    made.run = attempt.solved ? made.run + 1 : 0;
  }
  return progress;
}

const Maxim* maxim_tested(const Puzzle& puzzle) {
  return puzzle.maxim != nullptr ? puzzle.maxim : puzzle.exception;
}

MaximSchedule schedule_of(std::span<const Attempt> log) {
  MaximSchedule schedule;
  const std::vector<bool> counts = first_answers(log);
  for (std::size_t index = 0; index < log.size(); ++index) {
    const Maxim* maxim = counts[index] ? maxim_of_key(log[index].puzzle) : nullptr;
    if (maxim == nullptr) continue;
    MaximProgress& made = schedule[maxim];
    made.last = day_of(log[index].when);
    if (log[index].solved && made.last < made.due) continue;
    made.run = log[index].solved ? made.run + 1 : 0;
    const auto step = std::min(static_cast<std::size_t>(made.run), days_of_rest.size() - 1);
    made.due = made.last + std::chrono::days(days_of_rest.at(step));
  }
  return schedule;
}

PuzzlePicker::PuzzlePicker(std::span<const Attempt> log, std::int64_t now, std::uint64_t seed)
    : today_(day_of(now)), schedule_(schedule_of(log)), rating_(rating_of(log).value), rng_(seed) {
  constexpr double fading = 0.95;
  const std::vector<bool> counts = first_answers(log);
  for (std::size_t index = 0; index < log.size(); ++index) {
    const Attempt& attempt = log[index];
    ++tries_[attempt.puzzle];
    if (!counts[index] || !puzzle_rating(attempt.puzzle)) continue;
    surplus_ = fading * surplus_ + (attempt.solved ? 1 : 0) - wanted_success;
  }
}

int PuzzlePicker::tries(const Exercise& exercise) const {
  const auto found = tries_.find(exercise.key);
  return found == tries_.end() ? 0 : found->second;
}

double PuzzlePicker::chance(const Exercise& exercise) const {
  const std::optional<int> rating = puzzle_rating(exercise.key);
  return rating ? chance_to_solve(rating_, *rating) : wanted_success;
}

bool PuzzlePicker::is_too_hard(const Exercise& exercise) const {
  return surplus_ < -0.5 && chance(exercise) < 0.6;
}

// In shares of a right answer.
double PuzzlePicker::cost(const Exercise& exercise) const {
  const double aim = std::clamp(wanted_success - surplus_ / 8, 0.4, 0.95);
  const auto found = schedule_.find(maxim_tested(exercise.puzzle));
  const bool tried = found != schedule_.end();
  const auto overdue = tried ? static_cast<double>((today_ - found->second.due).count()) : 0;
  // An exception means nothing to one who has not got the rule.
  const bool too_soon = exercise.puzzle.exception != nullptr && (!tried || found->second.run == 0);
  return std::abs(chance(exercise) - aim) + (overdue < 0 ? 0.15 : -0.02 * std::min(overdue, 7.0)) +
         0.15 * tries(exercise) + (too_soon ? 0.5 : 0);
}

const Exercise* PuzzlePicker::pick(std::span<const Exercise* const> offered) {
  const Exercise* best = nullptr;
  double least = 0;
  for (const Exercise* exercise : offered) {
    const double its = cost(*exercise) + 0.03 * rng_.unit();
    if (best != nullptr && its >= least) continue;
    best = exercise;
    least = its;
  }
  if (best != nullptr) surplus_ += chance(*best) - wanted_success;
  return best;
}

const Exercise* next_exercise(std::span<const Exercise* const> offered,
                              std::span<const Attempt> log, std::int64_t now, std::uint64_t seed) {
  if (offered.empty()) return nullptr;
  PuzzlePicker picker(log, now, seed);
  const bool own_due = own_mistake_due(offered, log);
  const auto rank = [&](const Exercise* exercise) {
    const bool just_tried = !log.empty() && log.back().puzzle == exercise->key;
    return std::tuple(just_tried, picker.tries(*exercise), exercise->match.has_value() != own_due);
  };
  const auto first = rank(std::ranges::min(offered, {}, rank));
  std::vector<const Exercise*> fit(offered.begin(), offered.end());
  std::erase_if(fit, [&](const Exercise* exercise) { return rank(exercise) != first; });
  return picker.pick(fit);
}

}  // namespace tric
