#pragma once

#include "tool/features/coach/coach.hpp"
#include "tool/panels/why_panel.hpp"

namespace tric {

// The coach's remark, beside the table. There must be one.
void draw_coach_panel(ui::Rect area, ReadOnly<Coach> coach, ReadOnly<Gate> gate, Figures figures);

// The move to ring on the table, if the remark has named one.
std::optional<Move> advised_move(const Coach& coach);

}  // namespace tric
