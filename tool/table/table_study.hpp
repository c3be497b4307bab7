#pragma once

#include "tool/features/debugging/debugging.hpp"
#include "tool/features/follow/follower.hpp"
#include "tool/features/notes/notebook.hpp"
#include "tool/features/reasoning/analyst.hpp"
#include "tool/features/reasoning/deal_study.hpp"
#include "tool/panels/workspace.hpp"
#include "tool/session/coach.hpp"
#include "tool/session/debriefer.hpp"
#include "tool/session/second_opinion.hpp"

namespace tric {

// The Table screen's model: all that studies the match on the table, and moves it on.
class TableStudy {
 public:
  explicit TableStudy(Workspace& workspace)
      : analyst(workspace.session),
        deals(workspace.session),
        second_opinion(workspace.session),
        debugging(workspace, second_opinion),
        coach(workspace.session, workspace.settings, workspace.notices),
        debriefer(workspace.session),
        follower(workspace.session),
        notebook(workspace),
        workspace_(workspace) {}

  Analyst analyst;
  DealStudy deals;
  SecondOpinion second_opinion;
  Debugging debugging;
  Coach coach;
  Debriefer debriefer;
  Follower follower;
  Notebook notebook;

  void update();
  // With the time given. Gives what Session::update does.
  std::optional<double> update_at(double now);

  // Inside Try again, it goes to the next question.
  void go_to_mistake(bool forward);
  void use_learners_table(bool calm);
  // At the learner's table, their own; otherwise that of all three players.
  void review();
  void copy_record();
  void copy_position();

 private:
  Workspace& workspace_;
  int reviewed_opening_ = 0;
};

}  // namespace tric
