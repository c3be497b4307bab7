#pragma once

#include <vector>

#include "engine/rules/rule_set.hpp"

// The rules in words. All of it is true of the rule set given, and leaves out what that set lacks.
namespace tric {

struct RuleSection {
  int number = 0;  // 1 to 10, as a refusal quotes it
  Text title;
  std::vector<Text> sentences;
};
std::vector<RuleSection> rule_book(const RuleSet& rules);

// The parts of a round in their order: "contract → exchange → kitty → discard → play".
Text order_of_round(const RuleSet& rules);

// What the standard game does instead of a house rule: the sentence to follow its description.
Text standard_instead(HouseRule rule);

// A sentence for each thing that is not as in the standard game.
std::vector<Text> differences(const RuleSet& rules);

}  // namespace tric
