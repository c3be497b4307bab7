#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "tool/features/timeline/timeline_mark.hpp"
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
  // Each may cut buttons from the right of a row.
  using Buttons = std::function<void(ui::Rect&)>;
  // `own_buttons` go in the top row, and `own_links` after the narration. The grades are marked
  // without being among the `marks`.
  void draw(ui::Rect area, const Buttons& own_buttons, std::vector<TimelineMark> marks = {},
            const Buttons& own_links = {});
  // draw() does this too. The wheel counts over `area`.
  void read_keys(ui::Rect area);

 private:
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
