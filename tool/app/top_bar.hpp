#pragma once

#include "tool/panels/screen.hpp"

namespace tric {

// The tabs, See as, New match, the File menu, the rules and the language. True if the user asked
// for the list of keys.
bool draw_top_bar(ui::Rect row, ReadOnly<Workspace> workspace, const ui::Menu& file);

}  // namespace tric
