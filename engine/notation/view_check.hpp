#pragma once

#include <string_view>
#include <vector>

#include "engine/game/player_view.hpp"
#include "engine/text/error.hpp"

namespace tric {

// The legal moves of a view that came from outside, which lists them as `listed`. Throws Error if
// its parts do not fit together, so that a player may rely on them as on a view of a real match.
LegalMoves checked_legal_moves(const PlayerView& view, const std::vector<Move>& listed);

// Says that this key does not fit the others.
Error contradiction(std::string_view key);

}  // namespace tric
