#include "engine/review/grading.hpp"

#include <algorithm>

#include "engine/ideas/loss.hpp"
#include "engine/ideas/maxim.hpp"
#include "engine/review/explain.hpp"
#include "engine/text/error.hpp"

namespace tric {

std::string_view keyword(Verdict verdict) {
  constexpr std::array<std::string_view, 4> words{"fine", "inaccuracy", "mistake", "blunder"};
  return words[static_cast<std::size_t>(verdict)];
}

Verdict verdict_for(double loss, double margin) {
  if (!is_error(loss, margin)) return Verdict::fine;
  return static_cast<Verdict>(
      std::ranges::count_if(verdict_lines, [&](double line) { return loss >= line; }));
}

Grade grade_of(const Match& before, const Explanation& explanation) {
  Grade grade{.step = before.steps() + 1,
              .round = before.round_number(),
              .seat = before.turn().value(),
              .move = explanation.move,
              .best = explanation.best,
              .loss = explanation.loss,
              .margin = explanation.margin,
              .verdict = verdict_for(explanation.loss, explanation.margin)};
  if (grade.verdict != Verdict::fine) {
    grade.idea = explanation.idea;
    grade.why = explanation.why();
    if (explanation.maxim != nullptr) grade.maxim = explanation.maxim->keyword;
    if (explanation.exception != nullptr) grade.exception = explanation.exception->keyword;
  }
  return grade;
}

bool can_grade(const Match& before, const Move& move) {
  const std::optional<Seat> seat = before.turn();
  return seat && move.is_known() && !before.legal().forced() && part_view(before, *seat).whole();
}

std::optional<Grade> grade_move(const Match& before, const Move& move, const std::stop_token& stop,
                                int effort) {
  if (const auto refused = before.refusal(move)) throw Error(refused->text);
  if (!can_grade(before, move)) return std::nullopt;
  const std::optional<Explanation> told =
      explain_move(view_of(before, before.turn().value()), move, {stop, effort});
  return told ? std::optional(grade_of(before, *told)) : std::nullopt;
}

}  // namespace tric
