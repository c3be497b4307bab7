#pragma once

#include <string>
#include <vector>

#include "tool/features/debugging/breakpoints.hpp"
#include "tool/panels/player_picker.hpp"
#include "tool/panels/read_only.hpp"
#include "tool/panels/timeline_mark.hpp"
#include "tool/panels/workspace.hpp"

namespace tric {

// The dialog that sets the breakpoints, the strip that runs to them, and their marks.
class BreakpointsView {
 public:
  BreakpointsView(ReadOnly<Workspace> workspace, ReadOnly<Breakpoints> breakpoints,
                  ReadOnly<SecondOpinion> opinion)
      : workspace_(workspace), breakpoints_(breakpoints), opinion_(opinion) {}

  void open();
  // Not at the learner's table while they sleep, as they may be left from another day.
  bool has_strip() const;
  void draw_strip(ui::Row& row);
  void draw_dialog();
  std::vector<TimelineMark> marks() const;

 private:
  Text status() const;
  // True if it is to be removed.
  bool draw_breakpoint(ui::Flow& flow, const std::string& id, Breakpoint& breakpoint) const;
  void draw_value(ui::Row& row, const std::string& id, Clause& condition) const;
  void draw_list(ui::Flow& flow, std::vector<Breakpoint>& all);
  bool choose_second_player();

  ReadOnly<Workspace> workspace_;
  ReadOnly<Breakpoints> breakpoints_;
  ReadOnly<SecondOpinion> opinion_;
  bool open_ = false;
  PlayerPicker picker_;
  Text problem_;
};

}  // namespace tric
