#pragma once

#include <vector>

#include "storage/statistics.hpp"
#include "tool/ui/geometry.hpp"

namespace tric {

// The panels of one player's figures and charts.
void draw_player_statistics(ui::Rect area, const PlayerStatistics& player,
                            const std::vector<Performance>& results,
                            const std::vector<Performance>& losses);

}  // namespace tric
