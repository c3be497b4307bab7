#pragma once

#include "engine/ai/search/race.hpp"

namespace tric::ai {

// What the leader of the race gains over the runner-up, and in which deals.
Text explanation(const Race& race, const PlayerView& view);

}  // namespace tric::ai
