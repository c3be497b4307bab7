#pragma once

#include <vector>

#include "storage/statistics.hpp"
#include "tool/ui/geometry.hpp"

namespace tric {

// The panels of one player's results.
void draw_player_statistics(ui::Rect area, const PlayerStatistics& player,
                            const std::vector<Performance>& results);

}  // namespace tric
