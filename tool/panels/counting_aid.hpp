#pragma once

#include "engine/game/player_view.hpp"
#include "tool/ui/arrange.hpp"

namespace tric {

// What a careful player would have counted by now: the cards out in each suit, trumps first, and
// who has shown a void. Where room is short, the suits stand side by side.
void draw_counting_aid(ui::Flow& flow, const PlayerView& view);

}  // namespace tric
