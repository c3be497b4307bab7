// The Table screen's layout, and what it puts on the table.
#include "tool/features/table/table_screen.hpp"

#include "engine/study/guidance.hpp"
#include "tool/features/reasoning/belief_panel.hpp"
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

TableScreen::TableScreen(Workspace& workspace)
    : workspace_(workspace), session_(workspace.session), bench_(session_, workspace.notices) {
  bench_.coach.enabled = workspace.library.setting("coach") == "on";
  set_quick(workspace.library.setting("pace") == "quick");
}

void TableScreen::draw(Rect area) {
  const Naming names(session_.record().names());
  if (const std::optional<double> wait = bench_.tick(now())) redraw_in(*wait);
  if (bench_.review_finished) review_.open();
  const std::int64_t stamp = session_.stamp();
  const bool running = session_.running();

  // In a low window the panels take the whole height, and the timeline only the table's width.
  const bool low = area.h < 800;
  const float side = std::clamp(area.w * 0.355F, 440.0F, 620.0F);
  Rect panels = low ? area.cut_right(side, panel_gap) : Rect{};
  const Rect timeline = area.cut_bottom(timeline_.height(area.w, low), panel_gap);
  if (!low) panels = area.cut_right(side, panel_gap);

  draw_table(area);
  draw_panels(panels);
  timeline_.draw(timeline, [this](Rect& row) { draw_actions(row); });
  read_keys();
  reasoning_.draw_dialogs();
  players_.draw();
  review_.draw();
  if (stamp != session_.stamp() || running != session_.running()) redraw_in(0);
}

void TableScreen::draw_table(Rect area) {
  // A copy, as the table's own buttons change the session.
  const Match state = session_.state();
  const Decision* advice = bench_.advice_hidden() ? nullptr : bench_.analyst.decision();
  const bool computers_move = session_.running() && !session_.humans_turn();
  TableScene scene{state, session_.seen_as(), !computers_move, table_prompt()};
  scene.imagined = bench_.analyst.imagined();
  scene.suggested = bench_.analyst.picked();
  if (advice != nullptr && !computers_move) {
    scene.tags = value_tags(*advice);
    if (bench_.coach.hinting()) scene.suggested = scene.suggested.value_or(advice->move);
  }
  const bool goes_on = session_.line() == main_line || session_.place() < session_.length();
  if (state.phase() == Phase::deal && goes_on) scene.sheet_button = msg("Next round");
  if (state.phase() == Phase::over && session_.line() == main_line && !bench_.reviewer.progress()) {
    scene.sheet_button = msg("Review the match");
  }

  const TableAction action = table_.draw(area, scene);
  if (action.move && !state.refusal(*action.move)) {
    workspace_.notices.attempt([&] { bench_.coach.play(*action.move); });
    workspace_.notices.withdraw("welcome");
  }
  if (action.sheet_button && state.phase() == Phase::deal) session_.next_round();
  if (action.sheet_button && state.phase() == Phase::over) review();
  scene.imagined != nullptr ? draw_sampled_deal_controls() : draw_corners();
}

Text TableScreen::table_prompt() const {
  const Match& state = session_.state();
  const std::optional<Seat> turn = state.turn();
  if (!turn) return {};
  if (bench_.analyst.imagined() != nullptr) {
    return msg("These are not the real cards: {0} imagines this deal.",
               bench_.analyst.beliefs()->seat);
  }
  const Decision* advice = bench_.analyst.decision();
  if (bench_.coach.hinting() && advice != nullptr) {
    return msg("Hint: the expert's choice is {0}.", label(advice->move));
  }
  const bool own_move = session_.at_present() && session_.is_human(*turn);
  if (own_move || bench_.coach.trying()) return prompt(state, session_.seen_as());
  if (session_.running()) return msg("{0} is to move.", *turn);
  if (session_.live() && session_.line() == main_line) {
    return session_.at_present() ? msg("Paused. Space goes on.")
                                 : msg("Looking back. End returns to the present.");
  }
  if (!bench_.analyst.may_look()) return msg("{0} is to move.", *turn);
  return session_.line() == main_line
             ? msg("{0} is to move. Try any move to start a branch.", *turn)
             : msg("{0} is to move in this branch. End leaves it.", *turn);
}

void TableScreen::draw_corners() {
  Rect left = table_.left_corner();
  Rect right = table_.right_corner();
  const std::optional<Seat> turn = session_.state().turn();
  const bool own_move = turn && session_.at_present() && session_.is_human(*turn);
  if (own_move && !sees_hand(session_.seen_as(), *turn)) {
    // Humans who share the window: the next one looks only when the others have turned away.
    if (button("hand-over", right, msg("Show my cards: {0}", *turn), Look::primary)) {
      session_.see_as(turn);
    }
  } else if (own_move && button_right("hint", right, msg("Hint"))) {
    bench_.coach.hint();
  }
  if (session_.can_resume() && !session_.record().history.end().round().is_position()) {
    if (button_left("resume", left, msg("Resume the match"), Look::primary)) session_.resume();
  } else if (session_.live() && !session_.at_present() && !session_.running()) {
    if (button_left("present", left, msg("To the present"), Look::primary)) {
      session_.return_to_present();
    }
  } else if (const std::optional<int> place = session_.take_back_place()) {
    if (button_left("take-back", left, msg("Take back"))) session_.take_back(*place);
  }
}

void TableScreen::draw_sampled_deal_controls() {
  Analyst& analyst = bench_.analyst;
  if (analyst.imagined() == nullptr) return;
  const int count = static_cast<int>(analyst.beliefs()->deals.size());
  const int index = *analyst.imagined_index();
  Rect left = table_.left_corner();
  Rect right = table_.right_corner();
  if (button("deal/back", left.cut_left(32, 4), "‹") || pressed(Key::left)) {
    analyst.imagine((index + count - 1) % count);
  }
  if (button("deal/on", left.cut_left(32, 8), "›") || pressed(Key::right)) {
    analyst.imagine((index + 1) % count);
  }
  text(left, msg("Deal {0} of {1}", index + 1, count));
  if (button_right("deal/close", right, msg("Close"), Look::primary) || pressed(Key::escape)) {
    return analyst.imagine({});
  }
  if (session_.state().phase() == Phase::play &&
      button_right("deal/open", right, msg("Open"), Look::plain,
                   msg("Opens this deal as a position of its own"))) {
    if (std::optional<Record> record = analyst.imagined_record()) session_.open(std::move(*record));
  }
}

void TableScreen::draw_panels(Rect area) {
  const float spare = std::clamp(area.h - 640, 0.0F, 200.0F);
  legal_.draw(area.cut_top(168 + spare * 0.2F, panel_gap), session_.state(), session_.seen_as());
  const Rect bottom = area.cut_bottom(150 + spare * 0.2F, panel_gap);
  reasoning_.draw(area);
  if (bench_.second_opinion.active()) return reasoning_.draw_second_opinion(bottom);
  draw_belief_panel(bottom, session_, bench_.analyst.beliefs());
}

}  // namespace tric
