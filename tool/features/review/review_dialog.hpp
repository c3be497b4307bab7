#pragma once

#include "tool/panels/read_only.hpp"
#include "tool/panels/workspace.hpp"
#include "tool/ui/arrange.hpp"

namespace tric {

// What the review found for each player: loss by phase, the worst moves, and luck beside skill.
class ReviewDialog {
 public:
  explicit ReviewDialog(ReadOnly<Workspace> workspace) : workspace_(workspace) {}

  // It opens by itself when a review that was asked for is ready.
  void draw();

 private:
  void draw_body(ui::Flow& flow);
  void draw_player(ui::Flow& flow, Seat seat);
  void draw_worst(ui::Flow& flow, const std::vector<Grade>& worst, Seat seat);

  ReadOnly<Workspace> workspace_;
  ReadOnly<Session> session_ = workspace_.part(&Workspace::session);
  int results_shown_ = 0;
  std::optional<int> opening_;    // of the match that it is open for
  std::optional<Viewer> viewer_;  // for whom these are
  PerSeat<std::optional<PlayerSummary>> summaries_;
};

}  // namespace tric
