#include "tool/table/learners_table.hpp"

#include <utility>

#include "tool/features/review/debrief_panel.hpp"
#include "tool/panels/advice_panel.hpp"
#include "tool/panels/counting_aid.hpp"
#include "tool/panels/moment_panel.hpp"

namespace tric {

using namespace ui;

std::vector<Panel> LearnersTable::panels(Panel notes, Panel remark) {
  const Panel aid{.id = "count",
                  .name = msg("Cards out"),
                  .body = [this](Flow& flow) { draw_count(flow); },
                  .need = Need::spare};
  if (study_->coach.remark()) return {aid, std::move(remark)};
  return {std::move(notes),
          aid,
          {.id = "guidance",
           .name = msg("The coach"),
           .body = [this](Flow& flow) { draw_guidance(flow); },
           .need = Need::needed,
           .wish = {0, 120}}};
}

void LearnersTable::draw_count(Flow& flow) {
  const SeenTable& table = gate_->table();
  std::optional<Seat> seat = table.viewer.sees_all() ? table.turn : table.viewer.seat();
  if (table.phase != Phase::play || !seat) return;
  // With open hands too, the count stays the learner's while the computer moves.
  const SeatSet humans = human_seats(session_->place.players());
  if (table.viewer.sees_all() && !humans.empty() && !humans.contains(*seat)) seat = humans.first();
  const std::optional<PartView> view = gate_->part_view(*seat);
  if (!view || view->unknown_hand > 0) return;
  draw_counting_aid(flow, view->entered, workspace_.part(&Workspace::settings));
}

void LearnersTable::draw_guidance(Flow& flow) {
  const SeenTable& table = gate_->table();
  debriefer_->is_due() ? draw_debrief(flow, debriefer_) : flow.prose(gate_->narration());
  if (const CoachWords* praise = study_->coach.praise()) {
    draw_advice(flow, *praise);
  } else if (session_->play.own_move() && table.sees_mover()) {
    flow.text(joined({table.reason.main, table.reason.more}),
              {flow.spacious() ? Font::body : Font::small, colour::muted});
  }
  flow.foot();
  if (table.turn && flow.spacious()) {
    flow.text(msg("The coach speaks up before a costly move. Press Hint for an idea."),
              {Font::small, colour::muted});
  }
  flow.row([&](Row& row) {
    row.spring();
    if (row.link("full-window", msg("Full window"),
                 msg("Brings back the timeline, the reasoning and the figures"))) {
      study_.later(&TableStudy::use_learners_table, false);
    }
  });
}

bool LearnersTable::draw_moment(Rect area) {
  if (!debriefer_->recall.moment()) return false;
  draw_recalled(area, recalled_, debriefer_.part(&Debriefer::recall));
  return true;
}

void LearnersTable::draw_review() const {
  const auto figures = [this] { session_.part(&Session::reviewer).later(&Reviewer::start); };
  draw_learners_review(debriefer_,
                       session_->reviewer.progress() ? std::function<void()>() : figures);
}

}  // namespace tric
