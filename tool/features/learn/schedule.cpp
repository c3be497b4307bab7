#include "tool/features/learn/schedule.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "engine/cards/rng.hpp"

namespace tric {
namespace {

// 1 when the idea is just due. One that is new comes next after those that are due.
double urgency(const ProgressByIdea& progress, std::optional<Idea> idea) {
  constexpr std::array<double, known_run + 1> rests{3, 12, 36, 108};  // by the length of its run
  const auto found = progress.find(idea);
  if (found == progress.end()) return 0.999;
  const IdeaProgress& made = found->second;
  return made.since / rests[static_cast<std::size_t>(std::min(made.run, known_run))];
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

ProgressByIdea progress_by_idea(std::span<const Attempt> log) {
  ProgressByIdea progress;
  const std::vector<bool> counts = first_answers(log);
  for (std::size_t index = 0; index < log.size(); ++index) {
    const Attempt& attempt = log[index];
    IdeaProgress& made = progress[attempt.idea];
    made.since = static_cast<int>(log.size() - 1 - index);
    if (!counts[index]) continue;
    ++made.tries;
    made.solved += attempt.solved ? 1 : 0;
    made.run = attempt.solved ? made.run + 1 : 0;
  }
  return progress;
}

Difficulty difficulty_for(std::span<const Attempt> log) {
  constexpr int rungs_each = 5;
  constexpr int top = rungs_each * static_cast<int>(all_difficulties.size()) - 1;
  int rung = 0;
  const std::vector<bool> counts = first_answers(log);
  for (std::size_t index = 0; index < log.size(); ++index) {
    if (counts[index]) rung = std::clamp(rung + (log[index].solved ? 1 : -2), 0, top);
  }
  return all_difficulties[static_cast<std::size_t>(rung / rungs_each)];
}

const Exercise* next_exercise(std::span<const Exercise* const> offered,
                              std::span<const Attempt> log, std::uint64_t seed) {
  const ProgressByIdea progress = progress_by_idea(log);
  const int wanted = static_cast<int>(difficulty_for(log));
  const bool own_due = own_mistake_due(offered, log);
  std::map<std::string_view, int> tries;
  for (const Attempt& attempt : log) ++tries[attempt.puzzle];

  Rng rng(seed);
  const Exercise* next = nullptr;
  std::tuple<bool, int, bool, double, int, std::uint64_t> least;
  for (const Exercise* exercise : offered) {
    const bool just_tried = !log.empty() && log.back().puzzle == exercise->key;
    const std::tuple rank(just_tried, tries[exercise->key], exercise->match.has_value() != own_due,
                          -urgency(progress, exercise->puzzle.idea),
                          std::abs(static_cast<int>(exercise->puzzle.difficulty) - wanted),
                          rng.next());
    if (next == nullptr || rank < least) {
      next = exercise;
      least = rank;
    }
  }
  return next;
}

}  // namespace tric
