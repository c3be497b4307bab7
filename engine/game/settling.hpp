#pragma once

#include <span>
#include <vector>

#include "engine/game/match.hpp"

namespace tric {

// The steps of a round from a real table, with all that follows from its 48 cards filled in: the
// hands, the kitty, the gifts and the discard. `round` has been played out with `moves`. Throws
// Error if no deal fits them.
std::vector<Step> settled_round(const PartRound& round, std::span<const Move> moves);

}  // namespace tric
