#pragma once

#include "tool/features/rankings/standings.hpp"
#include "tool/panels/read_only.hpp"
#include "tool/ui/flow.hpp"

namespace tric {

// The picked player's results, and the points that they have lost. Nothing, if there is none.
void draw_player_statistics(ui::Flow& flow, ReadOnly<Standings> standings);

}  // namespace tric
