#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "tool/panels/read_only.hpp"
#include "tool/panels/timeline_mark.hpp"
#include "tool/session/session.hpp"
#include "tool/ui/arrange.hpp"

namespace tric {

// Stepping, autoplay, the two strips and the branches, with their keys.
class TimelinePanel {
 public:
  explicit TimelinePanel(ReadOnly<Session> session) : session_(session) {}

  // `own_buttons` go at the right of the top row, and `own_links` after the narration. The grades
  // are marked without being among the `marks`.
  ui::Panel panel(bool folded, ui::Row::Body own_buttons, std::vector<TimelineMark> marks,
                  ui::Row::Body own_links);
  void read_keys();
  void draw_dialog();

 private:
  void draw_transport(ui::Row& row);
  void draw_strips(ui::Rect area, const std::vector<TimelineMark>& marks);
  void draw_branch_row(ui::Row& row);
  void draw_branch_menu(ui::Row& row);
  Text branch_result() const;

  ReadOnly<Session> session_;
  ReadOnly<Place> place_ = session_.part(&Session::place);
  float wheel_ = 0;
  std::optional<std::string> comment_;  // while it is being edited
};

}  // namespace tric
