#pragma once

#include <string_view>

#include "tool/ui/theme.hpp"

struct ImFont;

namespace tric::ui {

struct Face {
  ImFont* font = nullptr;
  float size = 0;  // the height of a line, in units
};

// Call between frames. True if it rebuilt the fonts, which then need uploading.
bool update_fonts(float scale);
// Notes any character that the fonts lack yet; the next frame has it.
void need_glyphs(std::string_view utf8);

Face face(Font font);
// Has only the ranks and the suits.
Face card_face(float size);

}  // namespace tric::ui
