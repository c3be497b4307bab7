// The Table screen's three forms, and what it puts on the table.
#include "tool/features/table/table_screen.hpp"

#include "tool/features/coach/coach_panel.hpp"
#include "tool/ui/widgets.hpp"

namespace tric {

using namespace ui;

namespace {

// What each card is worth beside the best.
std::vector<CardTag> value_tags(const Decision& decision) {
  std::vector<CardTag> tags;
  if (decision.candidates.size() < 2 || !decision.candidates.front().value) return tags;
  const double best = *decision.candidates.front().value;
  for (const Candidate& candidate : decision.candidates) {
    if (candidate.move.kind != Move::Kind::play || !candidate.value) continue;
    const double gap = *candidate.value - best;
    tags.push_back({candidate.move.card(), verbatim(Points{gap}),
                    gap < -0.3 ? colour::warning : colour::text});
  }
  if (!tags.empty()) tags.front() = {tags.front().card, verbatim("★"), colour::good};
  return tags;
}

}  // namespace

void TableScreen::draw(Rect area) {
  const Naming names(session_->place.names());
  if (following()) follow_.read_keys();
  if (workspace_->presenting) {
    draw_presented(area);
  } else if (calm()) {
    const TableAndSide parts(area, std::clamp(area.w * 0.27F, 340.0F, 420.0F));
    draw_table(parts.table);
    draw_learners_side(parts.side);
  } else {
    draw_full_window(area);
  }
  read_playing_keys();
  draw_dialogs();
}

void TableScreen::draw_table(Rect area) {
  const bool presenting = workspace_->presenting;
  if (!presenting) draw_strips(area);
  const Place& place = session_->place;
  const SampledDeal* imagined = analyst_->imagined();
  SeenTable table = imagined != nullptr ? gate_->table().imagining(*imagined) : gate_->table();
  // A class would lose its bearings if the table turned with each hand that is turned over.
  if (!presenting) nearest_ = table.bottom;
  if (presenting && play_->humans_turn() && table.sees_mover()) nearest_ = *table.turn;
  table.bottom = nearest_;
  const bool plain = calm() || presenting;
  const bool with_values = imagined == nullptr && !plain && !coach_->remark();
  const Decision* advice = with_values ? analyst_->decision() : nullptr;
  const bool computers_move = play_->running() && !play_->humans_turn();
  TableScene scene{table, !computers_move && !play_->storing() && !coach_->judging(),
                   table_prompt()};
  scene.imagined = imagined != nullptr;
  scene.suggested = coach_->remark() ? advised_move(*coach_) : analyst_->picked();
  if (advice != nullptr && !computers_move) scene.tags = value_tags(*advice);
  const bool goes_on = place.line() == main_line || place.step() < place.length();
  if (table.phase == Phase::deal && goes_on) scene.sheet_button = msg("Next round");
  if (table.phase == Phase::over && place.line() == main_line &&
      (calm() || !reviewer_->progress())) {
    scene.sheet_button = msg("Review the match");
  }
  if (presenting) present(scene);
  if (imagined == nullptr && following()) follow_.dress(scene, table);
  if (imagined == nullptr) dress(scene);

  const TableAction action = imagined != nullptr
                                 ? table_.draw(area, scene)
                                 : draw_explained(table_, area, scene, coach_.part(&Coach::why),
                                                  plain ? Figures::left_out : Figures::shown);
  if (action.move && table.legal.allows(*action.move)) {
    const bool entered = follower_->round() != nullptr && !gate_->question_posed();
    entered ? follower_.later(&Follower::enter, *action.move)
            : coach_.later(&Coach::make, *action.move);
  }
  notes_.take(action);
  if (action.turned) {
    Viewer viewer = gate_->viewer();
    viewer.hands.toggle(*action.turned);
    gate_.later(&Gate::see_as, viewer);
  }
  if (action.sheet_button && table.phase == Phase::deal) play_.later(&LivePlay::next_round);
  if (action.sheet_button && table.phase == Phase::over) study_.later(&TableStudy::review);
  if (coach_->why.demonstration()) return;
  imagined != nullptr ? draw_sampled_deal_controls() : draw_corners();
}

Text TableScreen::table_prompt() const {
  const Place& place = session_->place;
  const SeenTable& table = gate_->table();
  if (!table.turn) return {};
  const Seat turn = *table.turn;
  if (analyst_->imagined() != nullptr) {
    return msg("These are not the real cards: {0} imagines this deal.", analyst_->beliefs()->seat);
  }
  if (coach_->remark() && coach_->remark()->kind == Remark::Kind::warning) {
    return msg("Nothing has been done yet. Choose again.");
  }
  if (gate_->waiting_human()) return msg("{0} is to move. The others should look away.", turn);
  if (play_->own_move() || gate_->question_posed()) return table.prompt;
  if (play_->running() || play_->storing()) return msg("{0} is to move.", turn);
  if (workspace_->presenting) return msg("{0} is to move.", turn);
  if (play_->live() && place.line() == main_line) {
    if (calm()) return msg("Paused.");
    return place.at_present() ? msg("Paused. Space goes on.")
                              : msg("Looking back. End returns to the present.");
  }
  if (!table.sees_mover()) return msg("{0} is to move.", turn);
  return place.line() == main_line ? msg("{0} is to move. Try any move to start a branch.", turn)
                                   : msg("{0} is to move in this branch. End leaves it.", turn);
}

void TableScreen::draw_corners() {
  Rect left = table_.left_corner();
  Rect right = table_.right_corner();
  const SeenTable& table = gate_->table();
  if (const std::optional<Seat> human = gate_->waiting_human()) {
    // The next human looks only when the others have turned away.
    if (focused_id().empty() || focused_id().starts_with("card/")) focus("hand-over");
    if (button_right("hand-over", right, msg("Show my cards"), Look::primary)) {
      gate_.later(&Gate::see_as, Viewer::of(human));
    }
  } else if (narrow() && coach_->remark() && coach_->remark()->kind == Remark::Kind::warning) {
    // On a phone, the coach's own button lies out of sight below.
    if (button_right("anyway", right, msg("Do it anyway"))) coach_.later(&Coach::make_anyway);
  } else if (play_->own_move() && table.sees_mover() && !gate_->question_posed() &&
             button_right("hint", right, msg("Hint"))) {
    coach_.later(&Coach::hint);
  }
  if (workspace_->presenting && !play_->live()) return;
  if (play_->can_resume() && table.dealt() && !table.position) {
    if (button_left("resume", left, msg("Resume the match"), Look::primary)) {
      play_.later(&LivePlay::resume);
    }
  } else if (play_->live() && (calm() || !session_->place.at_present()) && !play_->running() &&
             table.turn) {
    if (button_left("present", left, msg("To the present"), Look::primary)) {
      play_.later(&LivePlay::return_to_present);
    }
  } else if (play_->can_take_back() && button_left("take-back", left, msg("Take back"))) {
    play_.later(&LivePlay::take_back);
  }
}

void TableScreen::draw_sampled_deal_controls() {
  const int count = static_cast<int>(analyst_->beliefs()->deals.size());
  const int index = *analyst_->imagined_index();
  Rect left = table_.left_corner();
  Rect right = table_.right_corner();
  if (button("deal/back", left.cut_left(32, 4), "‹") || pressed(Key::left)) {
    analyst_.later(&Analyst::imagine, (index + count - 1) % count);
  }
  if (button("deal/on", left.cut_left(32, 8), "›") || pressed(Key::right)) {
    analyst_.later(&Analyst::imagine, (index + 1) % count);
  }
  text(left, msg("Deal {0} of {1}", index + 1, count));
  if (button_right("deal/close", right, msg("Close"), Look::primary) || pressed(Key::escape)) {
    analyst_.later(&Analyst::imagine, std::nullopt);
  }
  if (gate_->table().phase == Phase::play &&
      button_right("deal/open", right, msg("Open"), Look::plain,
                   msg("Opens this deal as a position of its own"))) {
    analyst_.later(&Analyst::open_imagined);
  }
}

}  // namespace tric
