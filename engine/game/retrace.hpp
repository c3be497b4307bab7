#pragma once

#include <string_view>

#include "engine/game/player_view.hpp"
#include "engine/game/round_state.hpp"

namespace tric {

// The round of a view, up to the view's phase but no further than the first lead.
struct Retraced {
  RoundState state;         // it holds no card but the seat's own hand and discards
  std::string_view misfit;  // the key of the view that the rules can't lead to; empty if none
};

// Runs the phase machine over the call, the exchanges and the discard that a view tells of. A view
// lists no stops: they show in who gives next, and in whether the seat says that it is `on_turn`.
Retraced retrace(const PlayerView& view, bool on_turn);

}  // namespace tric
