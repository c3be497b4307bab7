#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "engine/rules/rule_set.hpp"
#include "tool/ui/flow.hpp"

// Controls for the terms of a match. Each gives the new value in the frame in which it is picked.
namespace tric {

// A menu of `values`, which are shown as `words(value)`.
template <typename Value, typename Say>
std::optional<Value> value_menu(const std::string& id, ui::Rect rect,
                                const std::vector<Value>& values, const Value& chosen, Say words) {
  std::vector<ui::Words> items;
  items.reserve(values.size());
  for (const Value& value : values) items.emplace_back(words(value));
  const auto place = static_cast<int>(std::ranges::find(values, chosen) - values.begin());
  const std::optional<int> picked = ui::menu(id, rect, words(chosen), items, place);
  if (!picked) return std::nullopt;
  return std::make_optional<Value>(values[static_cast<std::size_t>(*picked)]);
}

template <typename Value, typename Say>
std::optional<Value> value_menu(ui::Row& row, const std::string& id,
                                const std::vector<Value>& values, const Value& chosen, Say words) {
  return value_menu(id, row.take(ui::menu_width(words(chosen))), values, chosen, words);
}

// A number between − and +. Gives −1 or 1. The ids are "id/less" and "id/more".
std::optional<int> stepper(ui::Row& row, const std::string& id, const ui::Words& value);

std::optional<Seat> seat_menu(ui::Row& row, const std::string& id, Seat chosen);
// Every length that some rules allow, so that the others can say why they don't.
std::optional<int> length_menu(ui::Row& row, const std::string& id, int rounds);
std::optional<RuleSet> quotas_menu(ui::Row& row, const std::string& id, RuleSet rules);
// A box for each house rule, with the id "id/KEYWORD".
std::optional<RuleSet> house_rule_boxes(ui::Flow& flow, const std::string& id, RuleSet rules);

}  // namespace tric
