#include "tool/table/learners_table.hpp"

#include <utility>

#include "tool/panels/advice_panel.hpp"
#include "tool/panels/counting_aid.hpp"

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
  const std::optional<Seat> seat = table.viewer.sees_all() ? table.turn : table.viewer.seat();
  if (table.phase != Phase::play || !seat) return;
  const std::optional<PartView> view = gate_->part_view(*seat);
  if (!view || view->unknown_hand > 0) return;
  draw_counting_aid(flow, view->entered, workspace_.part(&Workspace::settings));
}

void LearnersTable::draw_guidance(Flow& flow) {
  const SeenTable& table = gate_->table();
  const std::optional<double> progress = session_->reviewer.progress();
  const bool over = table.phase == Phase::over && !human_seats(session_->place.players()).empty();
  flow.prose(gate_->narration());
  if (const CoachWords* praise = study_->coach.praise()) {
    draw_advice(flow, *praise);
  } else if (session_->play.own_move() && table.sees_mover()) {
    flow.text(joined({table.reason.main, table.reason.more}),
              {flow.spacious() ? Font::body : Font::small, colour::muted});
  }
  if (over) {
    flow.text(progress ? msg("Review: {0}", Percent{*progress})
                       : msg("Any mistakes of this match are now among your puzzles."));
  }
  flow.foot();
  if (!over && flow.spacious()) {
    flow.text(msg("The coach speaks up before a costly move. Press Hint for an idea."),
              {Font::small, colour::muted});
  }
  flow.row([&](Row& row) {
    if (over && !progress) draw_ending(row);
    row.spring();
    if (row.link("full-window", msg("Full window"),
                 msg("Brings back the timeline, the reasoning and the figures"))) {
      study_.later(&TableStudy::use_learners_table, false);
    }
  });
}

void LearnersTable::draw_ending(Row& row) {
  if (!row.button("practise", msg("Start practice"))) return;
  const Place& place = session_->place;
  workspace_.later(
      [learner = place.names()[human_seats(place.players()).first()]](Workspace& workspace) {
        workspace.ask(Practise{learner, {}});
        workspace.go_to(Tab::learn);
      });
}

}  // namespace tric
