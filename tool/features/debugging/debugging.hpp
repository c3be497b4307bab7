#pragma once

#include <vector>

#include "tool/features/debugging/audit_view.hpp"
#include "tool/features/debugging/breakpoints_view.hpp"
#include "tool/features/debugging/test_keeper.hpp"
#include "tool/ui/menu.hpp"

namespace tric {

// The Table screen's tools for the author of a bot.
struct Debugging {
  Debugging(Workspace& workspace, const SecondOpinion& opinion)
      : breakpoints(workspace, opinion), audits(workspace), audit(workspace), keeper(workspace) {}

  // Call in each frame, before the session's update.
  void update();

  Breakpoints breakpoints;
  AuditShelf audits;
  AuditTour audit;
  TestKeeper keeper;
};

class DebuggingView {
 public:
  DebuggingView(ReadOnly<Workspace> workspace, ReadOnly<Debugging> debugging,
                ReadOnly<SecondOpinion> opinion)
      : session_(workspace.part(&Workspace::session)),
        debugging_(debugging),
        opinion_(opinion),
        breakpoints_(workspace, debugging.part(&Debugging::breakpoints), opinion) {}

  void offer(ui::Menu& menu);
  // The audit's and the breakpoints' controls, to go under the table.
  ui::Panel strips();
  void draw_dialogs();
  void next_difference() const {
    debugging_.part(&Debugging::breakpoints).later(&Breakpoints::run_to_disagreement);
  }
  std::vector<TimelineMark> marks() const { return breakpoints_.marks(); }

 private:
  void draw_test_options(ui::Flow& flow) const;
  void draw_test_dialog() const;

  ReadOnly<Session> session_;
  ReadOnly<Debugging> debugging_;
  ReadOnly<SecondOpinion> opinion_;
  ReadOnly<TestKeeper> keeper_ = debugging_.part(&Debugging::keeper);
  BreakpointsView breakpoints_;
  AuditView audits_{session_, debugging_.part(&Debugging::audits),
                    debugging_.part(&Debugging::audit), debugging_.part(&Debugging::breakpoints)};
};

}  // namespace tric
