#include "tool/features/coach/coach.hpp"

#include <algorithm>

#include "engine/ai/analysis.hpp"
#include "engine/review/grading.hpp"

namespace tric {
namespace {

constexpr const char* coach_topic = "coach";

Grade grade_from_view(const PlayerView& view, const Move& move, const std::stop_token& stop) {
  const Decision decision = analyse(view, {.include = {move}}, {.stop = stop});
  const Candidate& best = decision.candidates.front();
  const Candidate& made = *std::ranges::find(decision.candidates, move, &Candidate::move);
  const double loss = std::max(best.value.value_or(0) - made.value.value_or(0), 0.0);
  return {.move = move,
          .best = best.move,
          .loss = loss,
          .verdict = verdict_for(loss, made.gap_margin.value_or(0))};
}

}  // namespace

void Coach::enable(bool on) {
  settings_.turn(Setting::coach, on);
  if (on) notices_.news(msg("The coach will speak up before a costly move."));
}

void Coach::make(const Move& move) {
  const Gate& gate = session_.gate;
  notices_.withdraw(coach_topic);
  const bool coached = enabled() && session_.play.own_move() && !gate.table().legal.forced();
  if (!coached && !gate.question_posed()) return session_.play.make(move);
  stamp_ = gate.stamp();
  grading_.start(
      [view = *gate.view(*gate.table().turn), move](const std::stop_token& stop, const auto& post) {
        post(grade_from_view(view, move, stop));
      });
}

void Coach::update() {
  if (stamp_ != session_.gate.stamp()) {
    grading_.cancel();
    notices_.withdraw(coach_topic);
  }
  if (!grading_.poll()) return;
  const Grade grade = *grading_.latest();
  grading_.cancel();
  session_.gate.question_posed() ? judge_try(grade) : coach(grade);
}

void Coach::coach(const Grade& grade) {
  if (grade.verdict < Verdict::mistake) return session_.play.make(grade.move);
  session_.gate.ask_for_advice();
  stamp_ = session_.gate.stamp();
  notices_.post({msg("Coach: {0} costs about {1} points. {2} is better.", label(grade.move),
                     Decimal{grade.loss}, label(grade.best)),
                 Notice::Tone::offer,
                 {{msg("Choose again"), [] {}},
                  {msg("Play on"), [this, move = grade.move] { session_.play.make(move); }}},
                 coach_topic});
}

void Coach::judge_try(const Grade& grade) {
  Text verdict =
      msg("{0} costs about {1} points. Try another move.", label(grade.move), Decimal{grade.loss});
  if (grade.verdict == Verdict::fine) {
    verdict = grade.move == grade.best
                  ? msg("Yes: {0} is the best move.", label(grade.move))
                  : msg("Yes: {0} is as good as the best, as far as the search can tell.",
                        label(grade.move));
  }
  notices_.post({verdict,
                 Notice::Tone::offer,
                 {{msg("Show the answer"), [this] { session_.gate.end_question(); }}},
                 coach_topic});
}

void Coach::try_again() {
  if (!session_.gate.table().sees_mover()) return;
  session_.play.pause_for_dialog();
  session_.gate.pose_question();
}

}  // namespace tric
