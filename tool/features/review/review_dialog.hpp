#pragma once

#include "engine/review/summary.hpp"
#include "tool/features/table/workbench.hpp"
#include "tool/ui/geometry.hpp"

namespace tric {

// What the review found for each player: loss by phase, the worst moves, and luck beside skill.
class ReviewDialog {
 public:
  explicit ReviewDialog(Workbench& bench) : bench_(bench) {}

  void open();
  void draw();

 private:
  void draw_player(ui::Rect area, Seat seat);

  Workbench& bench_;
  bool open_ = false;
  PerSeat<PlayerSummary> summaries_;
};

}  // namespace tric
