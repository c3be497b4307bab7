#pragma once

#include "tool/features/reasoning/analyst.hpp"
#include "tool/ui/geometry.hpp"

namespace tric {

// Where a seat thinks each unseen card is. With all hands open, the truth is marked too.
void draw_belief_panel(ui::Rect area, const SeenTable& table, const Beliefs* beliefs);

}  // namespace tric
