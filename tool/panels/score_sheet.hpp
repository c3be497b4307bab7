#pragma once

#include "tool/session/seen_table.hpp"
#include "tool/ui/geometry.hpp"

namespace tric {

// The round just played, in the middle of `room`, and the winners if the match is over. True if
// its button was pressed.
bool draw_score_sheet(ui::Rect room, const SeenTable& table, const Text& button_label);

}  // namespace tric
