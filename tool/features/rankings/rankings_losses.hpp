#pragma once

#include "tool/features/rankings/standings.hpp"
#include "tool/panels/read_only.hpp"
#include "tool/ui/geometry.hpp"

namespace tric {

// The points that the picked player has lost, by idea and over time.
void draw_losses(ui::Rect area, ReadOnly<Standings> standings);
// Whether the arrow keys belong to its list.
bool in_idea_list();

}  // namespace tric
