#pragma once

#include "engine/game/decision.hpp"
#include "engine/game/player_view.hpp"

namespace tric {

// Throws Error unless the view's seat has a move to make.
void require_turn(const PlayerView& view);
// Throws Error unless it may make this one.
void require_legal(const PlayerView& view, const Move& move);
// The cause of an Error about a view that no round could give.
Text impossible_view();
// The answer to a view that has one legal move.
Decision forced_decision(const PlayerView& view);

}  // namespace tric
