#pragma once

#include <optional>

#include "engine/game/record.hpp"
#include "engine/rules/games.hpp"

namespace tric {

// What `game`, `rule` and `quotas` say, as statements or as flags, in any order.
struct RuleChoice {
  std::optional<Game> game;
  HouseRules added;
  std::optional<Quotas> quotas;

  bool empty() const { return !game && added.empty() && !quotas; }
  // A game replaces `rules`. The house rules add to either, and the quotas replace theirs.
  RuleSet applied_to(RuleSet rules) const;
};

// A position's record needs a length too: the usual one, or the longest that the rules allow.
Setup position_setup(const RuleSet& rules);

// A record's main line, with the same deals, dealers and moves, under other rules.
struct RuleChange {
  Record record;  // up to the first step that they don't allow
  Text refusal;   // which step that is, and why; empty if there is none
};
// Throws Error if the rules can't go together, or with the record's length or past.
RuleChange change_rules(const Record& record, const RuleSet& rules);

}  // namespace tric
