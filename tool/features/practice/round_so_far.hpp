#pragma once

#include "engine/game/player_view.hpp"
#include "tool/ui/geometry.hpp"

namespace tric {

inline constexpr float round_so_far_height = 306;

// What a player who had sat through the round would remember. In the play: the count, and every
// trick. Before it: who is up and down, and the exchange.
void draw_round_so_far(ui::Rect area, const PlayerView& view);

}  // namespace tric
