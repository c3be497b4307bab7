// The learner's table: beside the cards, only the coach, an aid to counting, and the way out.
#include <algorithm>

#include "tool/features/coach/coach_panel.hpp"
#include "tool/features/table/table_screen.hpp"
#include "tool/panels/counting_aid.hpp"
#include "tool/ui/widgets.hpp"

namespace tric {

using namespace ui;

void TableScreen::offer_practice(Rect area, Rect& row) {
  const SeatSet humans = human_seats(session_->place.players());
  if (humans.empty()) return;
  if (const std::optional<double> progress = reviewer_->progress()) {
    return paragraph(area, msg("Review: {0}", Percent{*progress}), {Font::body, colour::muted});
  }
  paragraph(area, msg("Any mistakes of this match are now among your puzzles."), {}, 10);
  if (!button_left("practise", row, msg("Start practice"))) return;
  workspace_.later([learner = session_->place.names()[humans.first()]](Workspace& workspace) {
    workspace.practise = Practise{learner, {}};
    workspace.go_to(Tab::learn);
  });
}

void TableScreen::draw_guidance(Rect area) {
  const SeenTable& table = gate_->table();
  const bool roomy = area.h > 240;
  Rect inside = panel(area).inset(2, roomy ? 6 : 0);
  Rect foot = inside.cut_bottom(control_height, 4);
  paragraph(inside, gate_->narration(), {roomy ? Font::heading : Font::bold}, roomy ? 14 : 4);
  if (play_->own_move() && table.sees_mover()) {
    paragraph(inside, joined({table.reason.main, table.reason.more}), {Font::body, colour::muted},
              14);
  }
  if (table.phase == Phase::over) {
    offer_practice(inside, foot);
  } else if (inside.h >= 54) {
    Rect promise = inside.cut_bottom(54);
    paragraph(promise, msg("The coach speaks up before a costly move. Press Hint for an idea."),
              {Font::small, colour::muted});
  }
  if (button_right("full-window", foot, msg("Full window"), Look::quiet,
                   msg("Brings back the timeline, the reasoning and the figures"))) {
    study_.later(&TableStudy::use_learners_table, false);
  }
}

void TableScreen::draw_learners_side(Rect area) {
  constexpr float coach_height = 300;
  if (const float note = note_height(area.w); note > 0 && !coach_->remark()) {
    draw_note(area.cut_top(note, panel_gap));
  }
  const SeenTable& table = gate_->table();
  const std::optional<Seat> seat = table.viewer.sees_all() ? table.turn : table.viewer.seat();
  const float spare = area.h - (coach_->remark() ? coach_height : 110);
  if (table.phase == Phase::play && seat && gate_->view(*seat) &&
      spare >= brief_counting_aid_height + 18) {
    const bool brief = spare < counting_aid_height + 50;
    const Rect aid = brief ? area.cut_top(brief_counting_aid_height + 12, 6)
                           : area.cut_top(counting_aid_height + 20, panel_gap);
    draw_counting_aid(panel(aid).inset(2, brief ? -2 : 2), *gate_->view(*seat));
  }
  if (!coach_->remark()) return draw_guidance(area);
  // Near the hand, and no taller than it needs to be.
  const Room room("coach", area.cut_bottom(std::min(area.h, 470.0F)),
                  {0, coach_->why.opened() ? coach_height : coach_height - 70});
  draw_coach_panel(room.content(), coach_, gate_, Figures::left_out);
}

}  // namespace tric
