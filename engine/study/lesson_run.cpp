#include "engine/study/lesson_run.hpp"

#include <algorithm>
#include <utility>

namespace tric {

Text Correction::text(std::string_view language) const {
  if (!refusal.empty()) return joined({refusal, verbatim(".")}, "");
  if (!words.empty()) return verbatim(words.in(language));
  return msg("That is not what the lesson asks for. Try again.");
}

LessonRun::LessonRun(Lesson lesson) : lesson_(std::move(lesson)) { jump_to(0); }

void LessonRun::open(std::size_t page) {
  page_ = page;
  correction_.reset();
  const LessonPage& opened = lesson_.pages[page];
  if (!opened.task.empty()) {
    state_ = opened.asks_move() ? State::moving : State::choosing;
  } else {
    const bool last = page + 1 == lesson_.pages.size() && opened.step == scene().history.length();
    state_ = last ? State::finished : State::reading;
  }
}

void LessonRun::jump_to(std::size_t page) {
  if (lesson_.pages[page].scene != lesson_.pages[page_].scene) own_last_move_.reset();
  open(page);
  const History& history = scene().history;
  const int step = lesson_.pages[page].step;
  const bool own = own_last_move_ && step == history.length();
  match_ = history.at(own ? step - 1 : step);
  if (own) match_.apply(*own_last_move_);
  last_step_ = {};
}

void LessonRun::make(const Step& step) {
  last_step_ = narrate(match_, step, page().seen_as);
  match_.apply(step);
}

void LessonRun::leave_page() {
  correction_.reset();
  const std::size_t following = page_ + 1;
  const bool more = following < lesson_.pages.size();
  const bool same_scene = more && lesson_.pages[following].scene == page().scene;
  if (match_.steps() < (same_scene ? lesson_.pages[following].step : scene().history.length())) {
    state_ = State::playing;
  } else if (same_scene) {
    open(following);
  } else if (more) {
    jump_to(following);
  } else {
    state_ = State::finished;
  }
}

Move LessonRun::asked_move() const { return std::get<Move>(scene().history.step(page().step)); }

// An idea is a reason for a move, so a lesson's own says nothing of a question in words.
void LessonRun::correct(const Wording& reply) {
  std::optional<Idea> idea = page().idea;
  if (!idea && page().asks_move()) idea = lesson_.idea;
  correction_ = {lesson_.idea ? 0 : lesson_.rule, {}, reply.empty() ? page().wrong : reply, idea};
}

bool LessonRun::is_right(const Move& move) const {
  return state_ == State::moving &&
         page().move_task.is_right(part_view(match_, match_.turn().value()).entered, move);
}

bool LessonRun::attempt(const Move& move) {
  if (state_ != State::moving) return false;
  if (const std::optional<Refusal> refused = match_.refusal(move)) {
    correction_ = {refused->rule, refused->text, {}};
    return false;
  }
  if (!is_right(move)) {
    const auto reply = std::ranges::find(page().replies, move, &LessonReply::move);
    correct(reply != page().replies.end() ? reply->words : Wording());
    if (correction_->words.empty()) correction_->unanswered = move;
    return false;
  }
  const Move asked = asked_move();
  if (move == asked || page().move_task.accepts(move)) {
    if (page().move_task.accepted.any()) own_last_move_ = move;
    make(move);
  } else {
    // The pages and moves to come are written for the lesson's own move.
    make(asked);
    last_step_ =
        msg("{0} is just as good. The lesson goes on with {1}.", label(move), label(asked));
  }
  leave_page();
  return true;
}

bool LessonRun::choose(std::size_t option) {
  if (state_ != State::choosing || option >= page().options.size()) return false;
  if (!page().options[option].right) {
    correct(page().options[option].reply);
    return false;
  }
  leave_page();
  return true;
}

void LessonRun::next() {
  if (state_ == State::reading) return leave_page();
  while (state_ == State::playing) advance();
}

void LessonRun::advance() {
  if (state_ != State::playing) return;
  make(scene().history.step(match_.steps()));
  leave_page();
}

void LessonRun::back() {
  const bool moved_on = match_.steps() != page().step;
  jump_to(moved_on || page_ == 0 ? page_ : page_ - 1);
}

}  // namespace tric
