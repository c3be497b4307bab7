#include "tool/session/coach.hpp"

#include <algorithm>
#include <utility>

#include "engine/review/grading.hpp"

namespace tric {

void Coach::enable(bool on) {
  settings_.turn(Setting::coach, on);
  if (on) notices_.news(msg("The coach will speak up before a costly move."));
}

std::optional<double> Coach::update(double now) {
  if (std::exchange(stamp_, session_.gate.stamp()) != stamp_) {
    dismiss();
    dismissed_ = false;
  }
  if (praise_ && is_stale(*praise_)) praise_.reset();
  if (!remark_ && !judged_ && !dismissed_ && !session_.play.running()) notice_mistake();
  const std::optional<double> wait = why.update(now);
  if (judged_ && !why.working()) take_verdict();
  return wait;
}

// It names a card of the hand, which the next human at this window must not see.
bool Coach::is_stale(const Praise& praise) const {
  const Place& place = session_.place;
  const SeenTable& table = session_.gate.table();
  return praise.opening != place.opening() || !table.viewer.sees(praise.seat) || !table.turn ||
         !session_.play.running() || (place.step() < praise.step && !session_.play.storing());
}

void Coach::dismiss() {
  dismissed_ = true;
  remark_.reset();
  judged_.reset();
  why.clear();
}

std::optional<PlayerView> Coach::take_up() {
  Gate& gate = session_.gate;
  gate.ask_for_advice();
  stamp_ = gate.stamp();
  return gate.advises() ? gate.view(*gate.table().turn) : std::nullopt;
}

void Coach::notice_mistake() {
  const Gate& gate = session_.gate;
  const std::optional<Grade> grade = gate.grade_here();
  if (!grade || grade->verdict == Verdict::fine) return;
  remark_ = {Remark::Kind::mistake, grade->move, grade->verdict, grade->loss};
  why.compare(*gate.view(grade->seat), grade->best, grade->move);
}

void Coach::make(const Move& move) {
  const Gate& gate = session_.gate;
  const bool warned = remark_ && remark_->kind == Remark::Kind::warning && remark_->move == move;
  const bool advised = remark_ && remark_->explained && why.explanation() != nullptr &&
                       why.explanation()->best == move;
  const bool coached =
      enabled() && session_.play.own_move() && !gate.table().legal.forced() && gate.own_view();
  dismiss();
  praise_.reset();
  if (!gate.question_posed() && (!coached || warned || advised)) return session_.play.make(move);
  stamp_ = gate.stamp();
  judged_ = move;
  why.advise(*gate.view(*gate.table().turn), move);
}

void Coach::make_anyway() {
  if (remark_ && remark_->kind == Remark::Kind::warning) make(Move(remark_->move));
}

// If the search has failed, the move is made: a coach must never stand in the way of the play.
void Coach::take_verdict() {
  const Move move = *std::exchange(judged_, std::nullopt);
  const std::optional<Advice> heard = why.advice();
  const Advice advice = heard.value_or(Advice());
  if (heard) session_.play.attempt(move, heard->judged);
  if (session_.gate.question_posed()) {
    remark_ = {Remark::Kind::attempt, move, advice.verdict(), advice.loss(), !heard};
  } else if (advice.kind == Advice::Kind::warning) {
    take_up();
    remark_ = {Remark::Kind::warning, move, advice.verdict(), advice.loss(), false};
  } else {
    const Place& place = session_.place;
    if (advice.kind == Advice::Kind::praise) {
      praise_ = {words_of(advice, true), why.seat(), place.opening(), place.step() + 1};
    }
    why.clear();
    session_.play.make(move);
  }
}

void Coach::hint() {
  if (remark_ && (remark_->kind == Remark::Kind::hint || remark_->kind == Remark::Kind::warning) &&
      !why.failure()) {
    remark_->explained = true;
    return;
  }
  // Someone who studies with the answers in sight needs no question.
  const bool nudges = session_.play.own_move() && (enabled() || !session_.gate.advises());
  tell_best();
  if (remark_ && remark_->kind == Remark::Kind::hint) remark_->explained = !nudges;
}

void Coach::tell_best() {
  const std::optional<PlayerView> view = take_up();
  if (!view) return;
  dismiss();
  remark_ = {Remark::Kind::hint};
  why.advise(*view, {});
}

void Coach::explain(const Decision& decision, const std::optional<Move>& other) {
  const std::optional<PlayerView> view = take_up();
  if (!view) return;
  dismiss();
  remark_ = {Remark::Kind::comparison};
  why.of_decision(*view, decision, other);
  why.open(true);
}

void Coach::try_again() {
  if (!session_.gate.table().sees_mover()) return;
  session_.play.pause_for_dialog();
  session_.gate.pose_question();
}

// A right answer is explained against a move that would have been wrong.
void Coach::explain_attempt() {
  if (!remark_ || remark_->kind != Remark::Kind::attempt) return;
  remark_->explained = true;
  if (remark_->verdict == Verdict::fine) why.hint(*session_.gate.view(why.seat()));
  why.open(true);
}

}  // namespace tric
