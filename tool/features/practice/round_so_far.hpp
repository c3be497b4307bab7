#pragma once

#include "engine/game/player_view.hpp"
#include "tool/ui/arrange.hpp"

namespace tric {

// What a player who had sat through the round would remember. In the play: the count, and every
// trick. Before it: who is up and down, and the exchange.
void draw_round_so_far(ui::Flow& flow, const PlayerView& view);

inline constexpr float round_so_far_height = 306;
inline void draw_round_so_far(ui::Rect area, const PlayerView& view) {
  ui::flow_in("so-far", ui::panel(area), [&](ui::Flow& flow) { draw_round_so_far(flow, view); });
}

}  // namespace tric
