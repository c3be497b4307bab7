#include "engine/notation/rule_choice.hpp"

#include <algorithm>
#include <utility>

#include "engine/text/error.hpp"

namespace tric {

RuleSet RuleChoice::applied_to(RuleSet rules) const {
  if (game) rules = rules_of(*game);
  return {HouseRules::from_bits(rules.house.bits() | added.bits()), quotas.value_or(rules.quotas)};
}

Setup position_setup(const RuleSet& rules) {
  return {.rounds = std::min(Setup{}.rounds, allowed_lengths(rules).back()), .rules = rules};
}

RuleChange change_rules(const Record& record, const RuleSet& rules) {
  const std::vector<Step>& steps = record.history.line(main_line).steps;
  Setup setup = record.history.setup();
  setup.rules = rules;
  if (!steps.empty() && std::holds_alternative<Position>(steps.front())) {
    setup = position_setup(rules);
  }
  History history(setup);
  Text refusal;
  for (const Step& step : steps) {
    try {
      history.append(step);
    } catch (const Error& error) {
      const auto* move = std::get_if<Move>(&step);
      const int at = history.length();
      refusal = move != nullptr ? msg("under these rules \"{0}\" (--at {1}) is not legal: {2}",
                                      to_string(*move), at, error.text())
                                : msg("under these rules the deal (--at {0}) is not legal: {1}", at,
                                      error.text());
      break;
    }
  }
  RuleChange change{record.prefix(history.length()), refusal};
  change.record.history = std::move(history);
  return change;
}

}  // namespace tric
