#include "tool/features/debugging/debugging.hpp"

#include <algorithm>

namespace tric {

using namespace ui;

void Debugging::update() {
  audit.update();
  keeper.update();
  breakpoints.update();
}

void DebuggingView::offer(Menu& menu) {
  menu.add("breakpoints", msg("Breakpoints…"), [this] { breakpoints_.open(); });
  const SeenTable& table = session_->gate.table();
  if (table.sees_mover() && !table.legal.forced() && !session_->gate.question_posed()) {
    menu.add("keep", msg("Keep as a test…"),
             [this] { debugging_.part(&Debugging::keeper).later(&TestKeeper::begin); });
  }
  if (!debugging_->audit.findings().empty()) {
    menu.add("audit", msg("Step through the last audit"),
             [this] { debugging_.part(&Debugging::audit).later(&AuditTour::show, 0U); });
  }
  if (is_outside(opinion_->player()) || std::ranges::any_of(all_seats, [this](Seat seat) {
        return is_outside(session_->play.player(seat));
      })) {
    menu.add("restart", msg("Restart the bot"),
             [this] { opinion_.later(&SecondOpinion::restart_bots); });
  }
}

void DebuggingView::draw_strips(Rect& area) {
  const bool tour = debugging_->audit.index().has_value();
  const bool stops = !debugging_->breakpoints.all().empty();
  if (!tour && !stops) return;
  // One row for both, since the table can't spare two.
  Rect row = area.cut_top(control_height, 6);
  if (tour) {
    draw_audit_strip(stops ? row.cut_left(240, 12) : row, debugging_.part(&Debugging::audit),
                     *session_);
  }
  if (stops) breakpoints_.draw_strip(row);
}

void DebuggingView::draw_dialogs() {
  breakpoints_.draw_dialog();
  draw_test_dialog(debugging_.part(&Debugging::keeper), session_->gate);
}

}  // namespace tric
