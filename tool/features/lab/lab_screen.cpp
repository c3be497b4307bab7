#include "tool/features/lab/lab_screen.hpp"

#include <algorithm>
#include <array>

#include "engine/rules/games.hpp"
#include "tool/panels/pickers.hpp"
#include "tool/panels/screen.hpp"
#include "tool/ui/menu.hpp"
#include "tool/ui/widgets.hpp"

namespace tric {

using namespace ui;

namespace {

// The games that have a name, the user's own among them.
std::optional<RuleSet> game_menu(Rect rect, const RuleSet& rules, const std::vector<OwnGame>& own) {
  std::vector<RuleSet> sets;
  std::vector<Words> names;
  for (const Game game : all_games) {
    sets.push_back(rules_of(game));
    names.emplace_back(title(game));
  }
  for (const OwnGame& game : own) {
    sets.push_back(game.rules);
    names.emplace_back(game.name);
  }
  const auto place = static_cast<std::size_t>(std::ranges::find(sets, rules) - sets.begin());
  const std::optional<int> picked =
      menu("lab/game", rect, place < names.size() ? names[place] : msg("Other rules"), names,
           static_cast<int>(place));
  return picked ? std::optional(sets[static_cast<std::size_t>(*picked)]) : std::nullopt;
}

}  // namespace

void LabScreen::draw(Rect area) {
  Rect row = area.cut_top(control_height, panel_gap);
  if (const auto picked =
          choice("lab/part", row, {msg("Set-up"), msg("Edge cases")}, lab_->in_gallery() ? 1 : 0)) {
    lab_.later(&Lab::show_gallery, picked == 1);
  }
  if (lab_->in_gallery()) return gallery_.draw(area);
  const bool stacked = stacks_panels(area.w);
  row.cut_left(14);
  Rect second_row = stacked ? area.cut_top(control_height, panel_gap) : Rect{};
  draw_toolbar(stacked ? second_row : row);
  draw_ways_out(row);
  Rect side = stacked ? area.cut_bottom(440, panel_gap)
                      : area.cut_right(std::clamp(area.w * 0.39F, 490.0F, 640.0F), panel_gap);
  if (editor_.draw(area)) open_ = Open::past;
  draw_rules(stacked ? side.cut_left(440, panel_gap)
                     : side.cut_top(std::clamp(side.h * 0.28F, 200.0F, 226.0F), panel_gap));
  comparison_.draw(side);
  if (!draw_dialog()) open_ = Open::nothing;
}

void LabScreen::draw_toolbar(Rect& row) {
  draw_new_menu(row);
  if (button_left("lab/take", row, msg("Take from the table"), Look::plain,
                  msg("The moment shown on the Table tab, with all its cards"))) {
    lab_.later(&Lab::take_from_table);
  }
  if (button_left("lab/deal", row, msg("Deal the rest"), Look::plain,
                  msg("Keeps the cards that you placed, and deals the others"))) {
    lab_.later(&Lab::deal_the_rest);
  }
  const std::size_t wishes = lab_->draft().wishes().size();
  if (button_left("lab/wishes", row, wishes == 0 ? msg("Wishes…") : msg("Wishes: {0}", wishes))) {
    open_ = Open::wishes;
  }
  if (button_left("lab/clear", row, msg("Clear"))) lab_.later(&Lab::edit, &LabDraft::clear);
  if (button_left("lab/undo", row, msg("Undo"), lab_->can_undo() ? Look::plain : Look::disabled) ||
      pressed_with_control('z')) {
    lab_.later(&Lab::undo);
  }
}

void LabScreen::draw_ways_out(Rect row) {
  const Rect play = row.cut_right(button_width(msg("Play on")), 6);
  draw_save_menu(row.cut_right(menu_width(msg("Save")), 6));
  if (button_right("lab/lesson", row, msg("Make a lesson"),
                   lab_->replay() ? Look::plain : Look::disabled)) {
    lab_.later(&Lab::make_lesson);
  }
  if (button("lab/play-on", play, msg("Play on"), lab_->replay() ? Look::plain : Look::disabled,
             msg("Opens the set-up on the Table tab"))) {
    lab_.later(&Lab::play_on);
  }
}

void LabScreen::draw_new_menu(Rect& row) const {
  constexpr std::array sizes{2, 3, 5, 8, 12, 16};
  std::vector<Words> items{msg("A random round")};
  for (const int size : sizes) {
    items.emplace_back(msg_n("A position of {0} card each", "A position of {0} cards each", size));
  }
  if (lab_->replay() && lab_->replay()->match.phase() == Phase::play) {
    items.emplace_back(msg("A position from this trick on"));
  }
  const std::optional<int> picked =
      menu("lab/new", row.cut_left(menu_width(msg("New")), 6), msg("New"), items);
  if (!picked) return;
  lab_.later(&Lab::edit, [sizes, item = static_cast<std::size_t>(*picked)](LabDraft& draft) {
    if (item > sizes.size()) return draft.cut_to_position();
    Rng rng(fresh_seed());
    item == 0 ? draft.deal_round(rng) : draft.deal_position(sizes[item - 1], rng);
  });
}

void LabScreen::draw_save_menu(Rect rect) {
  const std::optional<int> picked = menu(
      "lab/save", rect, msg("Save"),
      {msg("Store it with the matches"), msg("Copy it as a record"), msg("Add it to the gallery…")},
      -1, lab_->replay() ? Look::plain : Look::disabled);
  if (picked == 0) lab_.later(&Lab::store);
  if (picked == 1) lab_.later(&Lab::copy);
  if (picked == 2) open_ = Open::own_case;
}

void LabScreen::draw_rules(Rect area) const {
  const RuleSet& rules = lab_->draft().rules();
  const auto choose = [this](const std::optional<RuleSet>& picked) {
    if (picked) lab_.later(&Lab::edit, [picked](LabDraft& draft) { draft.set_rules(*picked); });
  };
  Rect inside = panel(area);
  Rect head = inside.cut_top(control_height, 6);
  const Rect quotas = head.cut_right(92, 6);
  text(head.cut_right(width_of(msg("Quotas"), Font::small), 14), msg("Quotas"),
       {Font::small, colour::muted});
  head.cut_left(text(head, msg("Rules"), {Font::heading}), 12);
  choose(game_menu(head, rules, lab_->own_games()));
  choose(quotas_menu("lab/quotas", quotas, rules));
  choose(house_rule_boxes("lab/rule", inside, 2, rules));
}

bool LabScreen::draw_dialog() {
  switch (open_) {
    case Open::past: return draw_past_dialog(lab_);
    case Open::wishes: return wishes_.draw(lab_);
    case Open::own_case: return own_case_.draw(lab_);
    case Open::nothing: break;
  }
  return false;
}

}  // namespace tric
