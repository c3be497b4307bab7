#pragma once

#include "engine/ai/policy/imagined_round.hpp"
#include "engine/game/deal.hpp"

namespace tric::ai {

// A round before its call, which South makes. `balance` is last round's points.
ImaginedRound dealt_table(const Deal& deal, const PerSeat<int>& balance, RuleSet rules);
// The balance that a finished round leaves, turned so that South calls next.
PerSeat<int> next_balance(const ImaginedRound& finished);
// Some of the six contracts, each number of them as likely as the next.
ContractSet random_open_contracts(Rng& rng);

}  // namespace tric::ai
