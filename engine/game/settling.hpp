#pragma once

#include <span>
#include <vector>

#include "engine/game/match.hpp"

namespace tric {

// The steps of a round from a real table, with all that follows from its 48 cards filled in: the
// hands, the kitty, the gifts and the discard. `before` is the match up to the deal. Throws Error
// if a move is refused.
std::vector<Step> settled_round(const Match& before, Deal deal, std::span<const Move> moves);

}  // namespace tric
