#include "tool/features/debugging/debugging.hpp"

#include <algorithm>

#include "engine/ideas/loss.hpp"

namespace tric {

using namespace ui;

void Debugging::update() {
  audits.update();
  audit.update();
  keeper.update();
  breakpoints.update();
}

void DebuggingView::offer(Menu& menu) {
  menu.add("breakpoints", msg("Breakpoints…"), [this] { breakpoints_.open(); });
  const SeenTable& table = session_->gate.table();
  if (table.sees_mover() && !table.legal.forced() && !session_->gate.question_posed()) {
    menu.add("keep", msg("Keep as a test…"), [this] { keeper_.later(&TestKeeper::begin); });
  }
  if (!debugging_->audits.all().empty())
    menu.add("audit", msg("Audits…"), [this] { audits_.open(); });
  if (is_outside(opinion_->player()) || std::ranges::any_of(all_seats, [this](Seat seat) {
        return is_outside(session_->play.player(seat));
      })) {
    menu.add("restart", msg("Restart the bot"),
             [this] { opinion_.later(&SecondOpinion::restart_bots); });
  }
}

Panel DebuggingView::strips() {
  // One row for both, since the table can't spare two.
  const auto both = [this](Row& row) {
    const bool stops = breakpoints_.has_strip();
    if (debugging_->audit.group()) audits_.draw_strip(row, stops);
    if (stops) breakpoints_.draw_strip(row);
  };
  return {.id = "debugging",
          .name = msg("Debug"),
          .body = [both](Flow& flow) { flow.row(both); },
          .spot = Spot::under,
          .need = Need::needed,
          .audience = Audience::desk,
          .ground = no_ground};
}

void DebuggingView::draw_dialogs() {
  breakpoints_.draw_dialog();
  audits_.draw_dialog();
  if (keeper_->choosing()) draw_test_dialog();
}

void DebuggingView::draw_test_options(Flow& flow) const {
  std::vector<Flow::Body> boxes;
  for (const TestKeeper::Option& option : keeper_->options()) {
    const auto line = [this, &option](Row& row) {
      bool ticked = keeper_->avoids() ? option.avoid : option.best;
      if (row.checkbox("keep/" + to_string(option.move), label(option.move), ticked))
        keeper_.later(&TestKeeper::toggle, option.move);
      const Text made = option.move == session_->gate.move_made() ? msg("the move made") : Text{};
      row.text(joined({verbatim(shown_loss(option.loss)), made}, " · "),
               {Font::small, made.empty() ? colour::muted : colour::accent});
    };
    boxes.emplace_back([line](Flow& cell) { cell.row(line); });
  }
  flow.columns(280, boxes);
}

void DebuggingView::draw_test_dialog() const {
  const bool weighed = !keeper_->options().empty();
  const Text flaw = keeper_->flaw();
  const auto body = [&](Flow& flow) {
    flow.text(msg("To pass, a player must choose:"));
    flow.row([this](Row& row) {
      if (const auto picked = row.choice("keep/mode", {msg("one of these"), msg("none of these")},
                                         keeper_->avoids() ? 1 : 0)) {
        keeper_.later(&TestKeeper::set_avoids, picked == 1);
      }
    });
    flow.scroll("keep/list", 60, [this](Flow& list) { draw_test_options(list); });
    flow.foot();
    flow.text(
        weighed ? msg("Beside each move is what the expert thinks it loses.") : msg("Thinking…"),
        {Font::small, colour::muted});
    flow.row([&](Row& row) {
      if (weighed) row.text(flaw, {Font::small, colour::warning});
      row.spring();
      if (row.button("keep/cancel", msg("Cancel"))) keeper_.later(&TestKeeper::end);
      if (row.button("keep/add", msg("Add to a suite…"),
                     flaw.empty() ? Look::primary : Look::disabled)) {
        keeper_.later(&TestKeeper::ask_for_suite);
      }
    });
  };
  // Its height is set before the options come, so that the buttons keep still.
  if (dialog({"keep", msg("Keep as a test"), 720, "keep/add", 480}, body))
    keeper_.later(&TestKeeper::end);
}

}  // namespace tric
