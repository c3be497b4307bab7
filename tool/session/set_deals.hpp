#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/study/set_deal.hpp"
#include "storage/learners.hpp"

namespace tric {

// By level. Read when they are first asked for.
const std::vector<SetDeal>& built_in_deals();
const SetDeal* deal_named(std::string_view id);

// What an Attempt at one of a deal's key decisions has in place of a puzzle's key.
std::string attempt_key(const SetDeal& deal, std::size_t decision);

struct DealProgress {
  std::vector<bool> first;  // the very first attempt at each key decision that has been met
  int runs = 0;             // that reached the last of them
  int best = 0;             // the most that were right in one of those
  bool passed = false;      // all were
};
// `attempts` are a learner's, the earliest first.
DealProgress progress_at(const SetDeal& deal, std::span<const Attempt> attempts);

// Three passed at the first run open the next level. A new deal comes before one to try again, and
// one that is passed only when all are.
const SetDeal* next_deal(std::span<const Attempt> attempts);

}  // namespace tric
