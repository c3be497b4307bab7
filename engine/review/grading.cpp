#include "engine/review/grading.hpp"

#include <algorithm>
#include <cmath>

#include "engine/ai/analysis.hpp"
#include "engine/text/error.hpp"

namespace tric {
namespace {

const Candidate& weighed(const Decision& decision, const Move& move) {
  const auto found = std::ranges::find(decision.candidates, move, &Candidate::move);
  return decision.candidates.at(static_cast<std::size_t>(found - decision.candidates.begin()));
}

// Cards that touch are weighed as one, and so share the best's figures exactly.
bool is_as_good(const Decision& decision, const Move& move) {
  return std::ranges::any_of(decision.candidates, [&](const Candidate& candidate) {
    return candidate.move == move && candidate.value == decision.candidates.front().value;
  });
}

}  // namespace

std::string_view keyword(Verdict verdict) {
  constexpr std::array<std::string_view, 4> words{"fine", "inaccuracy", "mistake", "blunder"};
  return words[static_cast<std::size_t>(verdict)];
}

Verdict verdict_for(double loss, double margin) {
  if (loss <= margin || loss < 0.2) return Verdict::fine;
  if (loss < 0.5) return Verdict::inaccuracy;
  return loss < 1 ? Verdict::mistake : Verdict::blunder;
}

std::optional<Grade> grade_move(const Match& before, const Move& move, const std::stop_token& stop,
                                int effort) {
  if (const auto refused = before.refusal(move)) throw Error(refused->text);
  const std::optional<Seat> seat = before.turn();
  if (!seat || before.legal().forced()) return std::nullopt;
  if (move.phase() != Phase::play) effort = std::min(3 * effort, max_effort);

  // Neither search has the deals that a player saw, or it would always agree with the expert.
  PlayerView view = view_of(before, *seat);
  view.seed = mix_seed(view.seed, 1);
  const Decision choosing = analyse(view, {.effort = effort}, {.stop = stop});
  Grade grade{.step = before.steps() + 1,
              .round = before.round_number(),
              .seat = *seat,
              .move = move,
              .best = move};
  if (!is_as_good(choosing, move)) {
    // The top of many noisy figures is partly luck, so its lead is measured on fresh deals.
    view.seed = mix_seed(view.seed, 2);
    const Decision measuring =
        analyse(view, {.effort = effort, .include = {move, choosing.move}}, {.stop = stop});
    const Candidate& made = weighed(measuring, move);
    const Candidate& rival = weighed(measuring, choosing.move);
    grade.loss = std::max(0.0, rival.value.value_or(0) - made.value.value_or(0));
    grade.margin = std::hypot(made.gap_margin.value_or(0), rival.gap_margin.value_or(0));
    grade.verdict = verdict_for(grade.loss, grade.margin);
    if (grade.loss > 0) grade.best = rival.move;
  }
  return stop.stop_requested() ? std::nullopt : std::optional(grade);
}

}  // namespace tric
