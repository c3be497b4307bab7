#pragma once

#include <functional>
#include <memory>

#include "engine/solver/ordering.hpp"

namespace tric::solving {

struct FitPlan {
  std::vector<int> hand_sizes{7, 12, 14, 16, 16};  // one for each generation
  int turns = 200'000;                             // sampled in each generation, for each game
  std::uint64_t seed = 358;
};

// Fits the networks of one game from nothing. Each generation searches random deals with the order
// so far, samples turns, measures what each card would have cost there, and learns to spend least.
void fit_ordering(Game game, const FitPlan& plan, Ordering& ordering);

}  // namespace tric::solving
