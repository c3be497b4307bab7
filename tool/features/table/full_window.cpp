// The full window: the table, the timeline and the panels, side by side or one under another.
#include <algorithm>

#include "tool/features/coach/coach_panel.hpp"
#include "tool/features/reasoning/belief_panel.hpp"
#include "tool/features/table/table_screen.hpp"
#include "tool/ui/widgets.hpp"

namespace tric {

using namespace ui;

namespace {

constexpr float legal_height = 168;
constexpr float reasoning_height = 250;
constexpr float beliefs_height = 150;
constexpr float least_panel_width = 440;
// In a timeline that is narrower, the buttons of both sides don't fit in one row.
constexpr float shared_row_width = 740;

bool panels_beside(Size room) {
  return room.w >= TablePlan::full_width + panel_gap + least_panel_width && room.w > room.h;
}

float side_width(float width) { return std::clamp(width * 0.355F, least_panel_width, 620.0F); }

bool panels_in_two_columns(float width) { return width >= 2 * least_panel_width + panel_gap; }

}  // namespace

// The coach and a second opinion were asked for, so they show where their panel is folded.
bool TableScreen::folded(Fold fold) const {
  if (fold == Fold::legal && following()) return false;
  if (fold == Fold::reasoning && coach_->remark()) return false;
  if (fold == Fold::beliefs && study_->second_opinion.active()) return false;
  return folds_.folded(fold);
}

float TableScreen::panel_height(Fold fold) const {
  if (folded(fold)) return Folds::bar_height;
  if (fold == Fold::legal) return following() ? FollowPanel::height : legal_height;
  return fold == Fold::reasoning ? reasoning_height : beliefs_height;
}

float TableScreen::timeline_height(float width, bool low) const {
  const float own_row = width < shared_row_width ? control_height + 6 : 0;
  return own_row + (folded(Fold::timeline) ? control_height + 16 : timeline_.height(width, low));
}

float TableScreen::height_under_table(float width) const {
  const float note = note_height(width);
  const float pair = panel_height(Fold::legal) + panel_gap + panel_height(Fold::beliefs);
  const float middle = panel_height(Fold::reasoning) + (folded(Fold::reasoning) ? 0.0F : 70.0F);
  const float panels =
      panels_in_two_columns(width) ? std::max(pair, middle) : pair + panel_gap + middle;
  return (note > 0 ? note + panel_gap : 0) + timeline_height(width, true) + panels + 2 * panel_gap;
}

Size TableScreen::least_size(Size room) const {
  if (workspace_->presenting) return {0, TablePlan::least_height + 60};
  if (calm()) return TableAndSide::least_size(room, 480);
  if (panels_beside(room)) {
    const float timeline = timeline_height(room.w - 12 - side_width(room.w) - panel_gap, true);
    return {0, std::max(640.0F, TablePlan::least_height + panel_gap + timeline)};
  }
  return {0, TablePlan::least_height + 24 + height_under_table(room.w - 12)};
}

void TableScreen::draw_full_window(Rect area) {
  if (!panels_beside({area.w, area.h})) return draw_stacked_window(area);
  // In a low window the panels take the whole height, and the timeline only the table's width.
  const bool low = area.h < 800;
  const bool all_folded = folded(Fold::legal) && folded(Fold::reasoning) && folded(Fold::beliefs);
  float side = side_width(area.w);
  if (all_folded && note_height(side) == 0) side = 26;
  Rect panels = low ? area.cut_right(side, panel_gap) : Rect{};
  const Rect timeline = area.cut_bottom(timeline_height(area.w, low), panel_gap);
  if (!low) panels = area.cut_right(side, panel_gap);

  draw_table(area);
  draw_panel_column(panels);
  draw_timeline(timeline);
}

void TableScreen::draw_stacked_window(Rect area) {
  const float table_height = area.h - height_under_table(area.w);
  // In one column, its usual place is far out of sight.
  const bool entry_first = following() && !panels_in_two_columns(area.w);
  const auto draw_next = [&](Fold fold) {
    draw_panel(fold, area.cut_top(panel_height(fold), panel_gap));
  };
  if (entry_first) draw_next(Fold::legal);
  draw_table(area.cut_top(table_height, panel_gap));
  if (const float note = note_height(area.w); note > 0) draw_note(area.cut_top(note, panel_gap));
  draw_timeline(area.cut_top(timeline_height(area.w, true), panel_gap));
  const float below = panel_height(Fold::beliefs) + panel_gap +
                      (entry_first ? 0 : panel_height(Fold::legal) + panel_gap);
  Rect middle = panels_in_two_columns(area.w) ? area.cut_right((area.w - panel_gap) / 2, panel_gap)
                                              : area.cut_top(area.h - below, panel_gap);
  draw_panel(Fold::reasoning, folded(Fold::reasoning) ? middle.cut_top(Folds::bar_height) : middle);
  if (!entry_first) draw_next(Fold::legal);
  draw_next(Fold::beliefs);
}

void TableScreen::draw_panel_column(Rect area) {
  // Above any note, so that the pack never moves under the pointer.
  if (following()) draw_panel(Fold::legal, area.cut_top(panel_height(Fold::legal), panel_gap));
  if (const float note = note_height(area.w); note > 0) draw_note(area.cut_top(note, panel_gap));
  const float middle = panel_height(Fold::reasoning);
  float upper = following() ? -panel_gap : panel_height(Fold::legal);
  float lower = panel_height(Fold::beliefs);
  const auto spare = [&] { return area.h - upper - middle - lower - 2 * panel_gap; };
  // Under a note, the panels that matter least give way.
  const bool with_beliefs = spare() >= -30 || folded(Fold::beliefs);
  if (!with_beliefs) lower = -panel_gap;
  const bool with_legal = !following() && (spare() >= -30 || folded(Fold::legal));
  if (!with_legal) upper = -panel_gap;
  const float more = std::clamp(spare() - 52, 0.0F, 200.0F) * 0.2F;
  if (!folded(Fold::legal)) upper += more;
  if (!folded(Fold::beliefs)) lower += more;

  if (with_legal) draw_panel(Fold::legal, area.cut_top(upper, panel_gap));
  const float rest = with_beliefs ? area.h - lower - panel_gap : area.h;
  draw_panel(Fold::reasoning, area.cut_top(folded(Fold::reasoning) ? middle : rest, panel_gap));
  if (with_beliefs) draw_panel(Fold::beliefs, area.cut_top(lower));
}

void TableScreen::draw_panel(Fold fold, Rect area) {
  if (folded(fold)) {
    folds_.draw_bar(fold, area);
    return;
  }
  if (fold == Fold::legal) {
    if (following()) return follow_.draw(area, advised_move(*coach_));
    legal_.draw(area, gate_->table());
  } else if (fold == Fold::reasoning) {
    if (coach_->remark()) return draw_coach_panel(area, coach_, gate_, Figures::shown);
    const std::optional<Seat> turn = gate_->table().turn;
    if (following() && turn && (turn != RealRound::own_seat || !gate_->own_view())) {
      Rect inside = panel(area, msg("Reasoning"));
      paragraph(inside, msg("There is advice on your own turn, once your hand is entered."),
                {Font::body, colour::muted});
    } else {
      reasoning_.draw(area);
    }
  } else {
    if (study_->second_opinion.active()) {
      return reasoning_.draw_second_opinion(area, [this] { debugging_.next_difference(); });
    }
    draw_belief_panel(area, gate_->table(), analyst_->beliefs());
  }
  folds_.draw_handle(fold, area);
}

void TableScreen::draw_timeline(Rect area) {
  const bool own_row = area.w < shared_row_width;
  Rect actions = own_row ? area.cut_bottom(control_height, 6) : Rect{};
  const auto draw_beside = [&](Rect& row) { draw_actions(own_row ? actions : row); };
  if (folded(Fold::timeline)) {
    Rect row = folds_.draw_bar(Fold::timeline, area).inset(8);
    draw_beside(row);
    text(row, gate_->narration());
    timeline_.read_keys(area);
  } else {
    timeline_.draw(area, draw_beside, marks(), [this](Rect& row) { notes_.draw_links(row); });
    folds_.draw_handle(Fold::timeline, area);
  }
  read_studying_keys();
}

}  // namespace tric
