#pragma once

#include "engine/game/player_view.hpp"
#include "tool/ui/arrange.hpp"

namespace tric {

// What a player who had sat through the round would remember. In the play: the count, and every
// trick. Before it: who is up and down, and the exchange.
void draw_round_so_far(ui::Flow& flow, const PlayerView& view);

}  // namespace tric
