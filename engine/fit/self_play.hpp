#pragma once

#include "engine/ai/policy/imagined_round.hpp"
#include "engine/game/deal.hpp"

namespace tric::ai {

// A round before its call, which South makes. `balance` is last round's points.
ImaginedRound dealt_table(const Deal& deal, const PerSeat<int>& balance, RuleSet rules);
// The balance that a finished round leaves, turned so that South calls next.
PerSeat<int> next_balance(const ImaginedRound& finished);
// Some of the contracts that the rules allow, each number of them as likely as the next.
ContractSet random_open_contracts(Rng& rng, const RuleSet& rules);
// Five times in six the standard game, and else any house rules that go together.
RuleSet practice_rules(Rng& rng);

}  // namespace tric::ai
