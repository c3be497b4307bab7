#pragma once

#include "tool/features/reasoning/analyst.hpp"
#include "tool/ui/arrange.hpp"

namespace tric {

// Where a seat thinks each unseen card is. With all hands open, the truth is marked too.
void draw_belief_panel(ui::Flow& flow, const SeenTable& table, const Beliefs* beliefs);

}  // namespace tric
