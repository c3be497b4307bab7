#pragma once

#include "tool/panels/screen.hpp"

namespace tric {

// The tabs, See as, New match, the File and View menus, the rules and the language. What a narrow
// window has no room for goes into one menu.
void draw_top_bar(ui::Rect row, ReadOnly<Workspace> workspace, const ui::Menu& file);

}  // namespace tric
