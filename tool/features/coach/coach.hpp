#pragma once

#include <optional>

#include "tool/session/session.hpp"

namespace tric {

// Takes the user's moves, and judges them when asked to: as a coach in a live match, or when a
// decision is tried again. It knows only what the seat that moved could know.
class Coach {
 public:
  Coach(Session& session, Notices& notices) : session_(session), notices_(notices) {}

  bool enabled = false;

  // Throws Error if the move is not legal.
  void play(const Move& move);
  // Call in each frame.
  void update();
  // The computer waits for the verdict, so that a take-back undoes one move and shows no more.
  bool holds_play() const { return grading_.busy(); }

  void hint();
  bool hinting() const { return hint_stamp_ == session_.stamp(); }

  // Hides the other hands and the answer. The moves tried are judged, and change nothing.
  void try_again();
  bool trying() const { return try_stamp_ == session_.stamp(); }
  void stop_trying();

 private:
  void start_grading(const Move& move);
  void coach(const Grade& grade);
  void judge_try(const Grade& grade);

  Session& session_;
  Notices& notices_;
  std::int64_t hint_stamp_ = -1;
  std::int64_t try_stamp_ = -1;
  int opening_ = 0;
  int graded_length_ = 0;  // of the main line, just after the move that is judged
  SeenAs seen_before_;
  Background<Grade> grading_;
};

}  // namespace tric
