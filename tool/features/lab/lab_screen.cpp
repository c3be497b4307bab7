#include "tool/features/lab/lab_screen.hpp"

#include <algorithm>
#include <array>

#include "engine/rules/games.hpp"
#include "tool/panels/pickers.hpp"

namespace tric {

using namespace ui;

namespace {

// The games that have a name, the user's own among them.
std::optional<RuleSet> game_menu(Row& row, const RuleSet& rules, const std::vector<OwnGame>& own) {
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
      row.menu("lab/game", place < names.size() ? names[place] : msg("Other rules"), names,
               static_cast<int>(place));
  return picked ? std::optional(sets[static_cast<std::size_t>(*picked)]) : std::nullopt;
}

}  // namespace

void LabScreen::draw(Rect area) {
  if (lab_->in_gallery()) return gallery_.draw(area, [this](Row& row) { draw_parts(row); });
  const auto set_up = [this](Flow& flow) {
    flow.row([this](Row& row) { draw_toolbar(row); });
    flow.box(colour::felt, [this](Flow& felt) {
      if (editor_.draw(felt)) open_ = Open::past;
    });
  };
  editor_.begin();
  arrange(area, {{.id = "lab/set-up",
                  .name = msg("Set-up"),
                  .body = set_up,
                  .spot = Spot::main,
                  .wish = {440, 0},
                  .ground = no_ground},
                 {.id = "lab/rules",
                  .name = msg("Rules"),
                  .body =
                      [this](Flow& flow) {
                        flow.row([this](Row& row) { draw_ways_out(row); });
                        draw_rules(flow);
                      },
                  .wish = {490, 0}},
                 comparison_.panel()});
  editor_.finish();
  if (pressed_with_control('z')) lab_.later(&Lab::undo);
  if (!draw_dialog()) open_ = Open::nothing;
}

void LabScreen::draw_parts(Row& row) const {
  if (const auto picked =
          row.choice("lab/part", {msg("Set-up"), msg("Edge cases")}, lab_->in_gallery() ? 1 : 0)) {
    lab_.later(&Lab::show_gallery, picked == 1);
  }
}

void LabScreen::draw_toolbar(Row& row) {
  draw_parts(row);
  draw_new_menu(row);
  if (row.button("lab/take", msg("Take from the table"), Look::plain,
                 msg("The moment shown on the Table tab, with all its cards"))) {
    lab_.later(&Lab::take_from_table);
  }
  if (row.button("lab/deal", msg("Deal the rest"), Look::plain,
                 msg("Keeps the cards that you placed, and deals the others"))) {
    lab_.later(&Lab::deal_the_rest);
  }
  const std::size_t wishes = lab_->draft().wishes().size();
  if (row.button("lab/wishes", wishes == 0 ? msg("Wishes…") : msg("Wishes: {0}", wishes))) {
    open_ = Open::wishes;
  }
  if (row.button("lab/clear", msg("Clear"))) lab_.later(&Lab::edit, &LabDraft::clear);
  if (row.button("lab/undo", msg("Undo"), lab_->can_undo() ? Look::plain : Look::disabled)) {
    lab_.later(&Lab::undo);
  }
}

void LabScreen::draw_ways_out(Row& row) {
  const Look look = lab_->replay() ? Look::plain : Look::disabled;
  row.justify();
  if (row.button("lab/lesson", msg("Make a lesson"), look)) lab_.later(&Lab::make_lesson);
  const std::optional<int> picked = row.menu(
      "lab/save", msg("Save"),
      {msg("Store it with the matches"), msg("Copy it as a record"), msg("Add it to the gallery…")},
      -1, look);
  if (picked == 0) lab_.later(&Lab::store);
  if (picked == 1) lab_.later(&Lab::copy);
  if (picked == 2) open_ = Open::own_case;
  if (row.button("lab/play-on", msg("Play on"), look, msg("Opens the set-up on the Table tab"))) {
    lab_.later(&Lab::play_on);
  }
}

void LabScreen::draw_new_menu(Row& row) const {
  constexpr std::array sizes{2, 3, 5, 8, 12, 16};
  std::vector<Words> items{msg("A random round")};
  for (const int size : sizes) {
    items.emplace_back(msg_n("A position of {0} card each", "A position of {0} cards each", size));
  }
  if (lab_->replay() && lab_->replay()->match.phase() == Phase::play) {
    items.emplace_back(msg("A position from this trick on"));
  }
  const std::optional<int> picked = row.menu("lab/new", msg("New"), items);
  if (!picked) return;
  lab_.later(&Lab::edit, [sizes, item = static_cast<std::size_t>(*picked)](LabDraft& draft) {
    if (item > sizes.size()) return draft.cut_to_position();
    Rng rng(fresh_seed());
    item == 0 ? draft.deal_round(rng) : draft.deal_position(sizes[item - 1], rng);
  });
}

void LabScreen::draw_rules(Flow& flow) const {
  const RuleSet& rules = lab_->draft().rules();
  const auto choose = [this](const std::optional<RuleSet>& picked) {
    if (picked) lab_.later(&Lab::edit, [picked](LabDraft& draft) { draft.set_rules(*picked); });
  };
  flow.row([&](Row& row) {
    row.label(msg("Rules"));
    choose(game_menu(row, rules, lab_->own_games()));
    row.spring();
    row.label(msg("Quotas"));
    choose(quotas_menu(row, "lab/quotas", rules));
  });
  choose(house_rule_boxes(flow, "lab/rule", rules));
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
