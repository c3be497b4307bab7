#include "engine/review/debrief.hpp"

#include <algorithm>

#include "engine/ideas/equal_moves.hpp"
#include "engine/ideas/loss.hpp"
#include "engine/review/advice.hpp"

namespace tric {
namespace {

// Enough to find a clear error to set a good move against, and soon done.
constexpr int glancing_effort = 10;

std::optional<Highlight> error_in(const OwnChoice& choice, std::size_t index,
                                  const std::stop_token& stop) {
  if (const std::optional<Grade>& grade = choice.grade) {
    if (grade->verdict == Verdict::fine) return std::nullopt;
    return Highlight{index, grade->best, choice.move, grade->loss, grade->idea};
  }
  const std::optional<Explanation> told = explain_move(choice.view, choice.move, {stop});
  if (!told || !is_error(told->loss, told->margin)) return std::nullopt;
  return Highlight{index, told->best, choice.move, told->loss, told->idea};
}

void keep_if_best(Debrief& found, const Highlight& good) {
  if (!found.best || good.gap > found.best->gap) found.best = good;
}

}  // namespace

std::optional<Debrief> debrief(std::span<const OwnChoice> choices, const std::stop_token& stop) {
  Debrief found;
  std::vector<std::size_t> sound;
  for (std::size_t index = 0; index < choices.size() && !stop.stop_requested(); ++index) {
    const OwnChoice& choice = choices[index];
    if (const std::optional<Highlight> error = error_in(choice, index, stop)) {
      if (choice.first) found.errors.push_back(*error);
      if (choice.made) found.cost += error->gap;
    } else if (choice.first) {
      sound.push_back(index);
      const std::optional<Explanation> lead = lead_over_novice(choice.view, choice.move, {stop});
      if (!lead) continue;
      keep_if_best(found, {index, choice.move, lead->move, lead->loss, lead->idea, true});
      if (choice.made) found.gain += lead->loss;
    }
  }
  if (found.best) sound.clear();
  for (const std::size_t index : sound) {
    const OwnChoice& choice = choices[index];
    const std::optional<Explanation> told = explain_hint(choice.view, {stop, glancing_effort});
    if (told && is_error(told->loss, told->margin) &&
        are_equal(choice.view, told->best, choice.move)) {
      keep_if_best(found, {index, choice.move, told->move, told->loss, told->idea});
    }
  }
  std::ranges::stable_sort(found.errors, std::ranges::greater(), &Highlight::gap);
  return stop.stop_requested() ? std::nullopt : std::optional(found);
}

Text luck_in_words(int points, double cost, double gain) {
  const Signed score{points};
  if (cost >= verdict_lines[1]) {
    const Decimal lost = shown_loss(cost);
    if (points > 0)
      return msg("Good luck: you scored {0}, though your errors cost about {1}.", score, lost);
    return 2 * cost >= -points
               ? msg("Not just luck: you scored {0}, and your errors cost about {1}.", score, lost)
               : msg("Mostly bad luck: you scored {0}, and your errors cost only about {1}.", score,
                     lost);
  }
  if (points < 0) return msg("Bad luck: you scored {0}, though you gave little away.", score);
  if (points == 0) return msg("An even score, and you gave little away.");
  return 2 * gain >= points
             ? msg("Not just luck: you scored {0}, and your good moves were worth about {1}.",
                   score, Decimal{gain})
             : msg("Good luck, well used: you scored {0}, and gave little away.", score);
}

}  // namespace tric
