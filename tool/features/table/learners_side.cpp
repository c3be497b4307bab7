// The learner's table: beside the cards, only the coach, an aid to counting, and the way out.
#include <algorithm>

#include "tool/features/coach/coach_panel.hpp"
#include "tool/features/table/table_screen.hpp"
#include "tool/panels/counting_aid.hpp"
#include "tool/ui/widgets.hpp"

namespace tric {

using namespace ui;

void TableScreen::offer_practice(Rect area) {
  const SeatSet humans = human_seats(session_->place.players());
  if (humans.empty()) return;
  if (const std::optional<double> progress = reviewer_->progress()) {
    return paragraph(area, msg("Review: {0}", Percent{*progress}), {Font::body, colour::muted});
  }
  paragraph(area, msg("Any mistakes of this match are now among your puzzles."), {}, 10);
  Rect row = area.cut_top(control_height);
  if (!button_left("practise", row, msg("Start practice"))) return;
  workspace_.later([learner = session_->place.names()[humans.first()]](Workspace& workspace) {
    workspace.practise = Practise{learner, {}};
    workspace.go_to(Tab::learn);
  });
}

void TableScreen::draw_learners_side(Rect area) {
  Rect foot = area.cut_bottom(control_height, panel_gap);
  const SeenTable& table = gate_->table();
  const std::optional<Seat> seat = table.viewer.sees_all() ? table.turn : table.viewer.seat();
  if (table.phase == Phase::play && seat) {
    const Rect aid = area.cut_top(counting_aid_height + 20, panel_gap);
    draw_counting_aid(panel(aid).inset(2, 2), *gate_->view(*seat));
  }
  if (coach_->remark()) {
    // Near the hand, and no taller than it needs to be.
    draw_coach_panel(area.cut_bottom(std::min(area.h, 470.0F)), coach_, gate_, Figures::left_out);
  } else {
    Rect inside = panel(area).inset(2, 6);
    paragraph(inside, gate_->narration(), {Font::heading}, 14);
    if (play_->own_move() && table.sees_mover()) {
      paragraph(inside, joined({table.reason.main, table.reason.more}), {Font::body, colour::muted},
                14);
    }
    if (table.phase == Phase::over) {
      offer_practice(inside);
    } else {
      Rect promise = inside.cut_bottom(54);
      paragraph(promise, msg("The coach speaks up before a costly move. Press Hint for an idea."),
                {Font::small, colour::muted});
    }
  }
  if (button_right("full-window", foot, msg("Full window"), Look::quiet,
                   msg("Brings back the timeline, the reasoning and the figures"))) {
    study_.later(&TableStudy::use_learners_table, false);
  }
}

}  // namespace tric
