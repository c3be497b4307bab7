#pragma once

#include <optional>

#include "tool/session/session.hpp"

namespace tric {

// Takes the user's moves, and judges them when asked to: as a coach in a live match, or when a
// decision is tried again. It knows only what the seat to move knows. A move is judged before it is
// made, so that the coach speaks before anything new is shown.
class Coach {
 public:
  Coach(Session& session, Settings& settings, Notices& notices)
      : session_(session), settings_(settings), notices_(notices) {}

  bool enabled() const { return settings_.on(Setting::coach); }
  void enable(bool on);

  // `move` must be legal.
  void make(const Move& move);
  // Call in each frame.
  void update();
  bool judging() const { return grading_.busy(); }

  // Hides the other hands and the answer. The moves tried are judged, and change nothing.
  void try_again();

 private:
  void coach(const Grade& grade);
  void judge_try(const Grade& grade);

  Session& session_;
  Settings& settings_;
  Notices& notices_;
  std::int64_t stamp_ = -1;
  Background<Grade> grading_;
};

}  // namespace tric
