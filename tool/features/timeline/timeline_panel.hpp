#pragma once

#include <string>

#include "tool/panels/read_only.hpp"
#include "tool/session/session.hpp"
#include "tool/ui/geometry.hpp"

namespace tric {

// Stepping, autoplay, the two strips and the branches, with their keys.
class TimelinePanel {
 public:
  explicit TimelinePanel(ReadOnly<Session> session) : session_(session) {}

  // The height that it needs at this width.
  float height(float width, bool low_window) const;
  // `own_buttons` may cut buttons from the right of the top row.
  void draw(ui::Rect area, const std::function<void(ui::Rect&)>& own_buttons);

 private:
  void read_keys(ui::Rect area);
  void draw_transport(ui::Rect& row);
  void draw_branch_row(ui::Rect row);
  void draw_branch_menu(ui::Rect& row);
  void draw_comment_dialog();
  Text branch_result() const;

  ReadOnly<Session> session_;
  ReadOnly<Place> place_ = session_.part(&Session::place);
  float wheel_ = 0;
  std::optional<std::string> comment_;  // while it is being edited
};

}  // namespace tric
