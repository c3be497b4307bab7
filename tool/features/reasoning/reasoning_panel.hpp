#pragma once

#include "tool/features/reasoning/debug_dialog.hpp"
#include "tool/features/table/workbench.hpp"
#include "tool/ui/geometry.hpp"

namespace tric {

// Every candidate for the move to be made, with its figures, the choice and why.
class ReasoningPanel {
 public:
  explicit ReasoningPanel(Workbench& bench) : bench_(bench), debug_(bench) {}

  void draw(ui::Rect area);
  // Takes the belief map's place while there is a second opinion.
  void draw_second_opinion(ui::Rect area);
  void draw_dialogs() { debug_.draw(); }

 private:
  Text source(const Decision& decision) const;
  void draw_nothing(ui::Rect area);
  void draw_links(ui::Rect& area, const Decision& decision);
  void draw_grade(ui::Rect& area);

  Workbench& bench_;
  DebugDialog debug_;
};

}  // namespace tric
