#pragma once

#include "tool/features/guest/door_view.hpp"
#include "tool/features/guest/visit.hpp"
#include "tool/panels/table_view.hpp"

namespace tric {

// The learner's table at a room's match, or the question that the class is asked.
class GuestScreen {
 public:
  GuestScreen(ReadOnly<Workspace> workspace, ReadOnly<Visit> visit)
      : workspace_(workspace), visit_(visit) {}
  void draw(ui::Rect area);

 private:
  void draw_table(ui::Rect area);
  void draw_question(ui::Rect area);
  TableScene scene() const;
  Text prompt() const;
  void draw_status(ui::Flow& flow);
  void draw_guidance(ui::Flow& flow) const;
  ui::Menu more_menu();
  void draw_leaving();
  void draw_handing_in();

  ReadOnly<Workspace> workspace_;
  ReadOnly<Visit> visit_;
  ReadOnly<Guest> guest_ = visit_.part(&Visit::guest);
  DoorView door_;
  TableView table_;
  TableView asked_table_;
  int asked_ = 0;           // the question that was last drawn
  bool set_aside_ = false;  // that one is, for the guest's own table
  bool leaving_ = false;
  std::optional<std::string> results_;  // as pasted, while they are asked for
};

}  // namespace tric
