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

std::optional<int> stepper(Row& row, const std::string& id, const Words& value) {
  Rect rect = row.take(86);
  const bool less = button(id + "/less", rect.cut_left(26), "−", Look::plain, msg("One less"));
  const bool more = button(id + "/more", rect.cut_right(26), "+", Look::plain, msg("One more"));
  text(rect, value, {Font::bold, colour::text, Align::centre});
  return less == more ? std::nullopt : std::optional(more ? 1 : -1);
}

std::optional<Seat> seat_menu(Row& row, const std::string& id, Seat chosen) {
  return value_menu(row, id, std::vector(all_seats.begin(), all_seats.end()), chosen,
                    [](Seat seat) { return verbatim(seat); });
}

std::optional<int> length_menu(Row& row, const std::string& id, int rounds) {
  return value_menu(row, id, allowed_lengths({HouseRule::repeat_contracts}), rounds,
                    [](int length) { return verbatim(length); });
}

std::optional<RuleSet> quotas_menu(Row& row, const std::string& id, RuleSet rules) {
  const std::optional<Quotas> picked = value_menu(
      row, id, all_quotas(), rules.quotas, [](const Quotas& quotas) { return to_string(quotas); });
  return picked ? std::optional(RuleSet{rules.house, *picked}) : std::nullopt;
}

std::optional<RuleSet> house_rule_boxes(Flow& flow, const std::string& id, RuleSet rules) {
  float widest = 0;
  for (const HouseRule rule : all_house_rules)
    widest = std::max(widest, width_of(title(rule)) + 32);
  const int columns = flow.width() >= 2 * widest + 8 ? 2 : 1;
  const int rows = (static_cast<int>(all_house_rules.size()) + columns - 1) / columns;
  std::optional<RuleSet> changed;
  flow.canvas({22.0F * static_cast<float>(rows), 25.0F * static_cast<float>(rows)}, [&](Rect area) {
    for (const HouseRule rule : all_house_rules) {
      const int index = static_cast<int>(rule);
      bool on = rules.contains(rule);
      if (checkbox(id + '/' + std::string(keyword(rule)),
                   area.column(index / rows, columns, 8).row(index % rows, rows), title(rule), on,
                   joined({description(rule), standard_instead(rule)}))) {
        rules.house.toggle(rule);
        changed = rules;
      }
    }
  });
  return changed;
}

}  // namespace tric
