#pragma once

#include <string>

#include "tool/features/homework/homework_desk.hpp"
#include "tool/panels/read_only.hpp"
#include "tool/ui/arrange.hpp"

namespace tric {

// The roster or, while there is one, the draft.
class HomeworkScreen {
 public:
  HomeworkScreen(ReadOnly<Workspace> workspace, ReadOnly<HomeworkDesk> desk)
      : workspace_(workspace), desk_(desk) {}
  void draw(ui::Rect area);

 private:
  void draw_roster(ui::Flow& flow) const;
  void draw_set_menu(ui::Row& row) const;
  void draw_misses(ui::Flow& flow) const;
  void draw_pupil(ui::Flow& flow, const Roster::Pupil& pupil) const;
  void draw_draft(ui::Flow& flow);
  void draw_adders(ui::Row& row);
  void draw_maxims(ui::Flow& flow);

  ReadOnly<Workspace> workspace_;
  ReadOnly<HomeworkDesk> desk_;
  bool choosing_ = false;  // a maxim
};

}  // namespace tric
