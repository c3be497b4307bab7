#pragma once

#include "tool/features/coach/coach.hpp"
#include "tool/features/reasoning/analyst.hpp"
#include "tool/features/reasoning/second_opinion.hpp"
#include "tool/features/review/reviewer.hpp"

namespace tric {

// A session with all that studies it.
struct Workbench {
  Workbench(Session& studied, Notices& board) : session(studied), notices(board) {}

  // Call in each frame. Gives what Session::tick does.
  std::optional<double> tick(double now) {
    coach.update();
    second_opinion.update();
    review_finished = reviewer.update();
    const bool held = coach.holds_play() || coach.trying() || second_opinion.holds_autoplay() ||
                      analyst.imagined() != nullptr;
    const std::optional<double> wait = session.tick(now, held);
    analyst.update();
    return wait;
  }

  // Whether the answer here is kept from the user: a player with closed hands must ask for it.
  bool advice_hidden() const {
    return coach.trying() || (session.seen_as() && session.at_present() && !coach.hinting());
  }

  Session& session;
  Notices& notices;
  Analyst analyst{session};
  SecondOpinion second_opinion{session};
  Reviewer reviewer{session, notices};
  Coach coach{session, notices};
  bool review_finished = false;  // in this frame
};

}  // namespace tric
