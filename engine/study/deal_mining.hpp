#pragma once

#include "engine/study/mining.hpp"

namespace tric {

// Lets pupils play until it has found `count` deals to play, spread over the levels, the roles and
// the kinds of contract, or is stopped. Each key decision is a puzzle that has held again under
// five times the effort, on other deals. Up to the last of them, South makes no error. `found` gets
// each deal's record and puzzles. The same arguments give the same deals.
using DealFound = std::function<void(const Record&, const std::vector<Puzzle>&)>;
void mine_deals(int count, const RuleSet& rules, const MiningOptions& options,
                const DealFound& found);

}  // namespace tric
