#pragma once

#include "tool/features/lab/lab.hpp"
#include "tool/panels/legal_panel.hpp"
#include "tool/panels/read_only.hpp"

namespace tric {

// What the lab's set-up comes to. Once its rules are changed, what differs comes first, in two
// columns.
class ComparisonPanel {
 public:
  explicit ComparisonPanel(ReadOnly<Lab> lab) : lab_(lab) {}
  void draw(ui::Rect area);

 private:
  void draw_head(ui::Rect& area) const;
  void draw_alone(ui::Rect& area);
  void draw_both(ui::Rect& area) const;
  void draw_no_change(ui::Rect& area) const;

  ReadOnly<Lab> lab_;
  LegalPanel legal_;
  float height_ = 0;  // of all that it had to show in the last frame
};

}  // namespace tric
