#pragma once

#include "engine/game/player_view.hpp"
#include "tool/ui/geometry.hpp"

namespace tric {

inline constexpr float counting_aid_height = 128;
inline constexpr float brief_counting_aid_height = 38;

// What a careful player would have counted by now: the cards out in each suit, trumps first, and
// who has shown a void. It needs a width of 260. With less than its full height, the suits stand
// side by side.
void draw_counting_aid(ui::Rect area, const PlayerView& view);

}  // namespace tric
