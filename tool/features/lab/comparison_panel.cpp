#include "tool/features/lab/comparison_panel.hpp"

#include <algorithm>

#include "engine/rules/games.hpp"
#include "tool/ui/widgets.hpp"

namespace tric {

using namespace ui;

namespace {

using FactLines = std::vector<Text>;

constexpr Style fact_caption{Font::small_bold, colour::muted};

// A line that `other` lacks is marked.
void draw_lines(Flow& flow, const FactLines& lines, const FactLines& other) {
  if (lines.empty()) flow.text("–", {Font::body, colour::muted});
  const auto font = [&](const Text& line) {
    return std::ranges::find(other, line) == other.end() ? Font::bold : Font::body;
  };
  float height = 0;
  for (const Text& each : lines) height += paragraph_height(flow.width() - 7, each, font(each));
  flow.canvas({height}, [&](Rect area) {
    for (const Text& each : lines) {
      const Words words = each;
      Rect row = area.cut_top(paragraph_height(area.w - 7, words, font(each)));
      const Rect mark = row.cut_left(3, 4).inset(0, 1);
      if (font(each) == Font::bold) fill(mark, colour::accent, 1);
      if (width_of(words, font(each)) <= row.w) {
        suited_text(row, words, {font(each)});
      } else {
        paragraph(row, words, {font(each)});
      }
    }
  });
}

void draw_section(Flow& flow, const Text& caption, const FactLines& lines) {
  if (lines.empty()) return;
  flow.text(caption, fact_caption);
  draw_lines(flow, lines, lines);
}

void draw_columns(Flow& flow, const FactLines& before, const FactLines& now, bool marks) {
  flow.columns(0, {[&](Flow& left) { draw_lines(left, before, marks ? now : before); },
                   [&](Flow& right) { draw_lines(right, now, marks ? before : now); }});
}

Text values_caption(const Match& match, bool busy) {
  const Text caption = match.phase() == Phase::play
                           ? msg("Tricks at the end, exactly, with all cards open")
                           : msg("Expected points, by the expert, from the mover's cards");
  return joined({caption, busy ? msg("solving…") : Text()}, " · ");
}

void draw_obstacle(Flow& flow, const Text& rules, const Text& obstacle) {
  if (obstacle.empty()) return;
  flow.box(colour::bad.faded(0.14F), [&](Flow& box) {
    box.text(rules, {Font::small_bold, colour::bad});
    box.text(obstacle);
  });
}

void draw_problems(Flow& flow, const LabDraft& draft) {
  draw_section(flow, msg("Still to mend"), draft.problems());
  if (!draft.is_position() && draft.cards_in({}).any()) {
    flow.text(msg("Deal the rest fills the hands."), {Font::body, colour::muted});
  }
}

}  // namespace

Panel ComparisonPanel::panel() {
  const Comparison& both = lab_->comparison();
  for (const Aspect aspect : all_aspects) {
    if (both.before.match && lab_->comparing()) before_[aspect] = facts(*both.before.match, aspect);
    if (both.now.match) now_[aspect] = facts(*both.now.match, aspect);
  }
  const auto body = [this](Flow& flow) {
    if (lab_->comparing()) draw_head(flow);
    flow.scroll("lab/facts", 200,
                [this](Flow& part) { lab_->comparing() ? draw_both(part) : draw_alone(part); });
    flow.canvas({0, 0, 2000}, [](Rect) {});  // spare room comes here, rather than under the rules
  };
  return {.id = "lab/outcome", .name = msg("What the rules make of it"), .body = body};
}

void ComparisonPanel::draw_head(Flow& flow) const {
  const Comparison& both = lab_->comparison();
  const auto before = [&](Row& row) {
    row.text(label(both.before.rules), {Font::bold});
    if (row.button("lab/old-rules", msg("Revert"), Look::quiet,
                   msg("Stop comparing, and go back to these rules"))) {
      lab_.later(&Lab::edit,
                 [rules = both.before.rules](LabDraft& draft) { draft.set_rules(rules); });
    }
  };
  const auto now = [&](Row& row) {
    row.text(label(both.now.rules), {Font::bold, colour::accent});
    if (row.button("lab/keep-rules", msg("Keep"), Look::quiet,
                   msg("Stop comparing, and keep the new rules"))) {
      lab_.later(&Lab::keep_rules);
    }
  };
  flow.columns(0, {[&](Flow& left) { left.row(before); }, [&](Flow& right) { right.row(now); }});
}

void ComparisonPanel::draw_alone(Flow& flow) {
  const Outlook& now = lab_->comparison().now;
  if (!now.match) return draw_problems(flow, lab_->draft());
  draw_obstacle(flow, {}, now.obstacle);
  for (const Aspect aspect : {Aspect::turn, Aspect::gifts})
    draw_section(flow, title(aspect), now_.at(aspect));
  if (now.match->turn()) {
    flow.text(values_caption(*now.match, lab_->values_now().busy()), fact_caption);
    const FactLines values = lab_->values_now().lines();
    draw_lines(flow, values, values);
    legal_.draw(flow, SeenTable(*now.match, Viewer::all()));
  }
  for (const Aspect aspect : {Aspect::sight, Aspect::score})
    draw_section(flow, title(aspect), now_.at(aspect));
}

void ComparisonPanel::draw_both(Flow& flow) const {
  const Comparison& both = lab_->comparison();
  if (!both.before.match && !both.now.match) return draw_problems(flow, lab_->draft());
  const bool same_obstacle = both.before.obstacle == both.now.obstacle;
  if (!same_obstacle) draw_obstacle(flow, label(both.before.rules), both.before.obstacle);
  draw_obstacle(flow, same_obstacle ? Text() : label(both.now.rules), both.now.obstacle);
  if (!both.before.match || !both.now.match) return;
  const bool stopped = both.moves < std::ssize(lab_->draft().moves());
  if (stopped) flow.text(msg("Just before move {0}:", both.moves + 1), {Font::small_bold});

  for (const Aspect aspect : all_aspects) {
    if (before_.at(aspect) == now_.at(aspect)) continue;
    flow.text(title(aspect), fact_caption);
    draw_columns(flow, before_.at(aspect), now_.at(aspect), true);
  }
  if (before_ == now_) draw_no_change(flow);
  if (both.now.match->turn()) {
    const bool busy = lab_->values_before().busy() || lab_->values_now().busy();
    flow.text(values_caption(*both.now.match, busy), fact_caption);
    // The expert's figures differ by chance too.
    draw_columns(flow, lab_->values_before().lines(), lab_->values_now().lines(),
                 !busy && both.now.match->phase() == Phase::play);
  }
  flow.canvas({1}, [](Rect rule) { fill(rule, colour::control); });
  for (const Aspect aspect : all_aspects) {
    if (before_.at(aspect) != now_.at(aspect)) continue;
    draw_section(flow, msg("{0}: the same under both", title(aspect)), now_.at(aspect));
  }
}

void ComparisonPanel::draw_no_change(Flow& flow) const {
  flow.text(msg("Nothing that is legal, seen or scored changes here."));
  const Comparison& both = lab_->comparison();
  const HouseRules toggled =
      HouseRules::from_bits(both.before.rules.house.bits() ^ both.now.rules.house.bits());
  if (toggled.size() != 1) return;
  flow.text(description(toggled.first()), {Font::small, colour::muted});
  flow.row([&](Row& row) {
    if (row.link("lab/example", msg("Example"))) lab_.later(&Lab::show_example, toggled.first());
  });
}

}  // namespace tric
