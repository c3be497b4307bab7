#pragma once

#include <string>

#include "tool/features/table/workbench.hpp"
#include "tool/ui/geometry.hpp"

namespace tric {

// Stepping, autoplay, the two strips and the branches, with their keys.
class TimelinePanel {
 public:
  explicit TimelinePanel(Workbench& bench) : bench_(bench) {}

  // The height that it needs at this width.
  float height(float width, bool low_window) const;
  // `own_buttons` may cut buttons from the right of the top row.
  void draw(ui::Rect area, const std::function<void(ui::Rect&)>& own_buttons);

 private:
  void read_keys(ui::Rect area);
  void draw_transport(ui::Rect& row);
  void draw_branch_row(ui::Rect row);
  void draw_branch_menu(ui::Rect& row);
  Text branch_result() const;

  Workbench& bench_;
  float wheel_ = 0;
  std::string comment_;
  std::pair<int, LineId> commented_{-1, 0};  // the opening and the line that `comment_` is of
};

}  // namespace tric
