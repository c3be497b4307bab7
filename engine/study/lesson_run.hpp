#pragma once

#include <optional>

#include "engine/study/lesson.hpp"

namespace tric {

// The answer to a wrong try: the rule's refusal, or else the lesson's own words.
struct Correction {
  int rule = 0;  // the one that is broken, or else that the lesson teaches; or 0
  Text refusal;
  Wording words;
  std::optional<Idea> idea;        // the page's or the lesson's; none with a refusal
  std::optional<Move> unanswered;  // a wrong move that the lesson has no words for

  Text text(std::string_view language) const;
};

// One learner's way through a lesson. A wrong try changes nothing but the correction.
class LessonRun {
 public:
  enum class State : std::uint8_t {
    reading,   // next() goes on
    choosing,  // choose() an option
    moving,    // attempt() a move
    playing,   // the other cards are being played: advance() makes one step, and next() all
    finished,  // the last page stays
  };

  explicit LessonRun(Lesson lesson);

  const Lesson& lesson() const { return lesson_; }
  State state() const { return state_; }
  std::size_t page_index() const { return page_; }
  const LessonPage& page() const { return lesson_.pages[page_]; }
  const Record& scene() const { return lesson_.scenes[page().scene]; }
  const Match& match() const { return match_; }
  const std::optional<Correction>& correction() const { return correction_; }
  // The narration of the step just made; empty if the page was reached without one.
  const Text& last_step() const { return last_step_; }

  // These two only while `moving`.
  Move asked_move() const;
  bool is_right(const Move& move) const;

  // Each does nothing in another state than its own. These two say whether the try was right.
  bool attempt(const Move& move);
  bool choose(std::size_t option);
  void next();
  void advance();
  // These two show a page with the cards as they are there.
  void back();
  void jump_to(std::size_t page);

 private:
  void correct(const Wording& reply);
  void open(std::size_t page);
  void make(const Step& step);
  void leave_page();

  Lesson lesson_;
  std::size_t page_ = 0;
  State state_ = State::reading;
  Match match_;
  std::optional<Move> own_last_move_;  // what the learner chose where several moves were right
  std::optional<Correction> correction_;
  Text last_step_;
};

}  // namespace tric
