#pragma once

#include <cstdint>
#include <string>

#include "engine/text/text.hpp"
#include "tool/ui/geometry.hpp"
#include "tool/ui/theme.hpp"

namespace tric {

// Something to be found at a place of the line shown: a grade, a note, a breakpoint. It shows its
// tip under the pointer, and a press goes there.
struct TimelineMark {
  enum class Shape : std::uint8_t { word, note, stop };

  int step = 0;
  std::string id;  // of its target
  Shape shape = Shape::word;
  std::string word;  // a character or two
  ui::Colour colour;
  Text tip;
  bool on_match_strip = true;  // as well as on its round's
};

// A sheet of paper with writing on it.
void draw_note_sign(ui::Point centre, ui::Colour colour);
// At about 16 by 16, or else small enough for a whole match of them.
void draw_mark(ui::Point centre, const TimelineMark& mark, bool small);

}  // namespace tric
