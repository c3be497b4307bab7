#include "tool/panels/pickers.hpp"

#include <vector>

#include "engine/study/rule_book.hpp"

namespace tric {

using namespace ui;

namespace {

std::vector<Quotas> all_quotas() {
  std::vector<Quotas> found;
  for (int first = 1; first < hand_size; ++first) {
    for (int second = 1; second <= first; ++second) {
      const Quotas quotas{first, second, hand_size - first - second};
      if (problems(quotas).empty()) found.push_back(quotas);
    }
  }
  return found;
}

}  // namespace

std::optional<int> stepper(const std::string& id, Rect rect, const Words& value) {
  const bool less = button(id + "/less", rect.cut_left(26), "−", Look::plain, msg("One less"));
  const bool more = button(id + "/more", rect.cut_right(26), "+", Look::plain, msg("One more"));
  text(rect, value, {Font::bold, colour::text, Align::centre});
  return less == more ? std::nullopt : std::optional(more ? 1 : -1);
}

std::optional<Seat> seat_menu(const std::string& id, Rect rect, Seat chosen) {
  return value_menu(id, rect, std::vector(all_seats.begin(), all_seats.end()), chosen,
                    [](Seat seat) { return verbatim(seat); });
}

std::optional<int> length_menu(const std::string& id, Rect rect, int rounds) {
  return value_menu(id, rect, allowed_lengths({HouseRule::repeat_contracts}), rounds,
                    [](int length) { return verbatim(length); });
}

std::optional<RuleSet> quotas_menu(const std::string& id, Rect rect, RuleSet rules) {
  const std::optional<Quotas> picked = value_menu(
      id, rect, all_quotas(), rules.quotas, [](const Quotas& quotas) { return to_string(quotas); });
  return picked ? std::optional(RuleSet{rules.house, *picked}) : std::nullopt;
}

std::optional<RuleSet> house_rule_boxes(const std::string& id, Rect area, int columns,
                                        RuleSet rules) {
  const int rows = (static_cast<int>(all_house_rules.size()) + columns - 1) / columns;
  bool changed = false;
  for (const HouseRule rule : all_house_rules) {
    const int index = static_cast<int>(rule);
    bool on = rules.contains(rule);
    if (checkbox(id + '/' + std::string(keyword(rule)),
                 area.column(index / rows, columns, 8).row(index % rows, rows), title(rule), on,
                 joined({description(rule), standard_instead(rule)}))) {
      rules.house.toggle(rule);
      changed = true;
    }
  }
  return changed ? std::optional(rules) : std::nullopt;
}

std::optional<Seat> seat_menu(Row& row, const std::string& id, Seat chosen) {
  return seat_menu(id, row.take(menu_width(verbatim(chosen))), chosen);
}

std::optional<int> length_menu(Row& row, const std::string& id, int rounds) {
  return length_menu(id, row.take(menu_width(verbatim(rounds))), rounds);
}

std::optional<RuleSet> quotas_menu(Row& row, const std::string& id, RuleSet rules) {
  return quotas_menu(id, row.take(menu_width(to_string(rules.quotas))), rules);
}

std::optional<RuleSet> house_rule_boxes(Flow& flow, const std::string& id, RuleSet rules) {
  float widest = 0;
  for (const HouseRule rule : all_house_rules)
    widest = std::max(widest, width_of(title(rule)) + 32);
  const int columns = flow.width() >= 2 * widest + 8 ? 2 : 1;
  const int rows = (static_cast<int>(all_house_rules.size()) + columns - 1) / columns;
  std::optional<RuleSet> changed;
  flow.canvas({22.0F * static_cast<float>(rows), 25.0F * static_cast<float>(rows)},
              [&](Rect area) { changed = house_rule_boxes(id, area, columns, rules); });
  return changed;
}

}  // namespace tric
