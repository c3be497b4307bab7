#include "tool/features/coach/coach.hpp"

#include <utility>

#include "engine/review/grading.hpp"

namespace tric {
namespace {

constexpr const char* coach_topic = "coach";

}  // namespace

void Coach::play(const Move& move) {
  if (const auto refused = session_.state().refusal(move)) throw Error(refused->text);
  notices_.withdraw(coach_topic);
  if (trying() || (enabled && session_.humans_turn() && !session_.state().legal().forced())) {
    start_grading(move);
  }
  if (!trying()) session_.play(move);
  graded_length_ = session_.history().length();
}

void Coach::start_grading(const Move& move) {
  opening_ = session_.opening();
  grading_.start([state = session_.state(), move](const std::stop_token& stop, const auto& post) {
    if (const std::optional<Grade> grade = grade_move(state, move, stop)) post(*grade);
  });
}

void Coach::update() {
  if (try_stamp_ >= 0 && !trying()) stop_trying();
  if (opening_ != session_.opening() || graded_length_ != session_.history().length()) {
    grading_.cancel();
    notices_.withdraw(coach_topic);
  }
  if (!grading_.poll()) return;
  const Grade grade = *grading_.latest();
  grading_.cancel();
  trying() ? judge_try(grade) : coach(grade);
}

void Coach::coach(const Grade& grade) {
  if (grade.verdict < Verdict::mistake) return;
  session_.note_aid(Aid::hints);
  session_.set_running(false);
  const int place = graded_length_ - 1;
  notices_.post({msg("Coach: {0} costs about {1} points. {2} is better.", label(grade.move),
                     Decimal{grade.loss}, label(grade.best)),
                 Notice::Tone::offer,
                 {{msg("Take back"), [this, place] { session_.take_back(place); }},
                  {msg("Play on"), [this] { session_.return_to_present(); }}},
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
                 {{msg("Show the answer"), [this] { stop_trying(); }}},
                 coach_topic});
}

void Coach::hint() {
  if (!session_.state().turn()) return;
  if (session_.at_present()) session_.note_aid(Aid::hints);
  hint_stamp_ = session_.stamp();
}

void Coach::try_again() {
  const std::optional<Seat> seat = session_.state().turn();
  if (!seat || trying() || !sees_hand(session_.seen_as(), *seat)) return;
  hint_stamp_ = -1;
  session_.set_running(false);
  seen_before_ = session_.seen_as();
  session_.see_as(seat);
  try_stamp_ = session_.stamp();
  opening_ = session_.opening();
}

void Coach::stop_trying() {
  if (std::exchange(try_stamp_, -1) < 0) return;
  grading_.cancel();
  notices_.withdraw(coach_topic);
  if (opening_ == session_.opening()) session_.see_as(seen_before_);
}

}  // namespace tric
