#pragma once

#include "tool/features/lab/position_lab.hpp"
#include "tool/ui/geometry.hpp"

namespace tric {

// The exact value of each legal card, which can be pressed to play it, and of each seat.
void draw_lab_values(ui::Rect area, PositionLab& lab);

}  // namespace tric
