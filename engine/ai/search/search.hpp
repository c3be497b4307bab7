#pragma once

#include <optional>

#include "engine/ai/player.hpp"
#include "engine/ai/search/race.hpp"

namespace tric::ai {

struct Budget {
  int effort = 1;
  std::optional<int> ms;
};

// For Decision::version.
std::uint32_t version_with(const Model& model);

// Goes on until the race is finished, or has done this much work in all.
void run_to(Race& race, int effort);

// Runs a race until it is finished, the budget is spent or the caller stops it. The decision is
// signed `player`, and its effort, given as the budget, repeats it.
Decision search(const Model& model, const PlayerView& view, const RaceRules& rules, Budget budget,
                const std::string& player, const Thinking& thinking);

}  // namespace tric::ai
