#pragma once

#include <functional>
#include <memory>

#include "engine/solver/ordering.hpp"

namespace tric::solving {

struct FitPlan {
  std::vector<int> hand_sizes{7, 12, 14, 16, 16};  // one for each generation
  int turns = 200'000;  // sampled in each generation, for each kind of contract
  std::uint64_t seed = 358;
};

// Fits the networks of one kind from nothing. Each generation searches random deals with the order
// so far, samples turns, measures what each card would have cost there, and learns to spend least.
void fit_ordering(Kind kind, const FitPlan& plan, Ordering& ordering);

}  // namespace tric::solving
