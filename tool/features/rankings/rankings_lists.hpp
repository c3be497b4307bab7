#pragma once

#include <cstddef>
#include <functional>
#include <string>

#include "tool/ui/paint.hpp"

// What the lists of the Rankings screen have in common.
namespace tric {

// A list that is one stop for Tab, and in which the keys move `cursor` while it is `active`. Gives
// true when the row at the cursor is pressed.
bool cursor_list(const std::string& id, ui::Rect area, int count, int& cursor, bool active,
                 const std::function<void(ui::Rect, int)>& draw_row);
void mark_cursor_row(ui::Rect row);
// The headings keep clear of the scroll bar, as the rows do.
ui::Rect cut_list_headings(ui::Rect& area, std::size_t rows);
void draw_empty_panel(ui::Rect area, const Text& why, ui::Colour ink = ui::colour::muted);

}  // namespace tric
