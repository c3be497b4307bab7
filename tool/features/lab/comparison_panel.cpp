#include "tool/features/lab/comparison_panel.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "engine/rules/games.hpp"
#include "tool/ui/widgets.hpp"

namespace tric {

using namespace ui;

namespace {

using FactLines = std::vector<Text>;

constexpr float column_gap = 14;
constexpr float section_gap = 8;

void draw_caption(Rect& area, const Text& caption, Colour ink = colour::muted) {
  paragraph(area, caption, {Font::small_bold, ink}, 1);
}

// A line that `other` lacks is marked.
void draw_lines(Rect& area, const FactLines& lines, const FactLines& other) {
  if (lines.empty()) text(area.cut_top(line_height()), "–", {Font::body, colour::muted});
  for (const Text& each : lines) {
    const bool marked = std::ranges::find(other, each) == other.end();
    const Words words = each;
    const Style style{marked ? Font::bold : Font::body};
    Rect row = area.cut_top(paragraph_height(area.w, words, style.font), 1);
    if (marked) fill({row.x - 7, row.y + 1, 3, row.h - 1}, colour::accent, 1);
    if (width_of(words, style.font) <= row.w) {
      suited_text(row, words, style);
    } else {
      paragraph(row, words, style);
    }
  }
}

void draw_section(Rect& area, const Text& caption, const FactLines& lines) {
  if (lines.empty()) return;
  draw_caption(area, caption);
  draw_lines(area, lines, lines);
  area.cut_top(section_gap);
}

void draw_columns(Rect& area, const FactLines& before, const FactLines& now, bool marks) {
  Rect left = area.column(0, 2, column_gap);
  Rect right = area.column(1, 2, column_gap);
  draw_lines(left, before, marks ? now : before);
  draw_lines(right, now, marks ? before : now);
  area.cut_top(std::max(left.y, right.y) - area.y + section_gap);
}

Text values_caption(const Match& match, bool busy) {
  const Text caption = match.phase() == Phase::play
                           ? msg("Tricks at the end, exactly, with all cards open")
                           : msg("Expected points, by the expert, from the mover's cards");
  return joined({caption, busy ? msg("solving…") : Text()}, " · ");
}

void draw_obstacle(Rect& area, const Text& rules, const Text& obstacle) {
  if (obstacle.empty()) return;
  const float heading = rules.empty() ? 0 : line_height(Font::small_bold);
  const Rect box =
      area.cut_top(heading + paragraph_height(area.w - 20, obstacle) + 12, section_gap);
  fill(box, colour::bad.faded(0.14F), 6);
  Rect inside = box.inset(10, 6);
  text(inside.cut_top(heading), rules, {Font::small_bold, colour::bad});
  paragraph(inside, obstacle);
}

void draw_problems(Rect& area, const LabDraft& draft) {
  draw_section(area, msg("Still to mend"), draft.problems());
  if (!draft.is_position() && draft.cards_in({}).any()) {
    paragraph(area, msg("Deal the rest fills the hands."), {Font::body, colour::muted});
  }
}

}  // namespace

void ComparisonPanel::draw(Rect area) {
  Rect inside = panel(area);
  if (lab_->comparing()) draw_head(inside);
  // The margin holds the marks.
  const Scroll scroll("lab/facts", inside.inset(-9, 0), height_);
  const Rect content = scroll.content().inset(9, 0);
  constexpr float endless = 1e4F;
  Rect rest{content.x, content.y + 2, content.w, endless};
  lab_->comparing() ? draw_both(rest) : draw_alone(rest);
  const float height = std::round(rest.y - content.y);
  if (std::exchange(height_, height) != height) redraw_in(0);
}

void ComparisonPanel::draw_head(Rect& area) const {
  const Comparison& both = lab_->comparison();
  const Rect head = area.cut_top(26, 4);
  fill(area.cut_top(1, 4), colour::control);
  Rect right = head.column(1, 2, column_gap);
  if (button_right("lab/keep-rules", right, msg("Keep"), Look::quiet,
                   msg("Stop comparing, and keep the new rules"))) {
    lab_.later(&Lab::keep_rules);
  }
  Rect left = head.column(0, 2, column_gap);
  if (button_right("lab/old-rules", left, msg("Revert"), Look::quiet,
                   msg("Stop comparing, and go back to these rules"))) {
    lab_.later(&Lab::edit,
               [rules = both.before.rules](LabDraft& draft) { draft.set_rules(rules); });
  }
  text(left, label(both.before.rules), {Font::bold});
  text(right, label(both.now.rules), {Font::bold, colour::accent});
}

void ComparisonPanel::draw_alone(Rect& area) {
  const Outlook& now = lab_->comparison().now;
  if (!now.match) return draw_problems(area, lab_->draft());
  draw_obstacle(area, {}, now.obstacle);
  for (const Aspect aspect : {Aspect::turn, Aspect::gifts}) {
    draw_section(area, title(aspect), facts(*now.match, aspect));
  }
  if (now.match->turn()) {
    draw_caption(area, values_caption(*now.match, lab_->values_now().busy()));
    const FactLines values = lab_->values_now().lines();
    draw_lines(area, values, values);
    area.cut_top(4);
    legal_.draw(area.cut_top(172, 4).inset(-14, 0), SeenTable(*now.match, Viewer::all()));
  }
  for (const Aspect aspect : {Aspect::sight, Aspect::score}) {
    draw_section(area, title(aspect), facts(*now.match, aspect));
  }
}

void ComparisonPanel::draw_both(Rect& area) const {
  const Comparison& both = lab_->comparison();
  if (!both.before.match && !both.now.match) return draw_problems(area, lab_->draft());
  const bool same_obstacle = both.before.obstacle == both.now.obstacle;
  if (!same_obstacle) draw_obstacle(area, label(both.before.rules), both.before.obstacle);
  draw_obstacle(area, same_obstacle ? Text() : label(both.now.rules), both.now.obstacle);
  if (!both.before.match || !both.now.match) return;
  const bool stopped = both.moves < std::ssize(lab_->draft().moves());
  if (stopped) draw_caption(area, msg("Just before move {0}:", both.moves + 1), colour::text);

  std::vector<std::pair<Aspect, FactLines>> same;
  for (const Aspect aspect : all_aspects) {
    const FactLines before = facts(*both.before.match, aspect);
    FactLines now = facts(*both.now.match, aspect);
    if (before == now) {
      same.emplace_back(aspect, std::move(now));
    } else {
      draw_caption(area, title(aspect));
      draw_columns(area, before, now, true);
    }
  }
  if (same.size() == all_aspects.size()) draw_no_change(area);
  if (both.now.match->turn()) {
    const bool busy = lab_->values_before().busy() || lab_->values_now().busy();
    draw_caption(area, values_caption(*both.now.match, busy));
    // The expert's figures differ by chance too.
    draw_columns(area, lab_->values_before().lines(), lab_->values_now().lines(),
                 !busy && both.now.match->phase() == Phase::play);
  }
  fill(area.cut_top(1, 6), colour::control);
  for (const auto& [aspect, lines] : same) {
    draw_section(area, msg("{0}: the same under both", title(aspect)), lines);
  }
}

void ComparisonPanel::draw_no_change(Rect& area) const {
  paragraph(area, msg("Nothing that is legal, seen or scored changes here."), {}, 2);
  const Comparison& both = lab_->comparison();
  const HouseRules toggled =
      HouseRules::from_bits(both.before.rules.house.bits() ^ both.now.rules.house.bits());
  if (toggled.size() == 1) {
    paragraph(area, description(toggled.first()), {Font::small, colour::muted});
    Rect row = area.cut_top(20);
    if (link("lab/example", row, msg("Example"))) lab_.later(&Lab::show_example, toggled.first());
  }
  area.cut_top(section_gap);
}

}  // namespace tric
