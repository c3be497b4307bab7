#pragma once

#include "tool/session/seen_table.hpp"
#include "tool/ui/flow.hpp"

namespace tric {

// The round just played, and the winners if the match is over. True if its button was pressed.
bool draw_score_sheet(ui::Flow& flow, const SeenTable& table, const Text& button_label);

}  // namespace tric
