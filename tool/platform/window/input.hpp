#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace tric {

enum class Key : std::uint8_t {
  none,
  character,
  left,
  right,
  up,
  down,
  page_up,
  page_down,
  home,
  end,
  tab,
  enter,
  escape,
  backspace,
  del,
  f1,
  f2,
  f3,
  f5,
};

struct KeyPress {
  Key key = Key::none;
  char32_t character = 0;  // as typed; with `control`, a small letter, a digit, + or -
  bool control = false;
  bool shift = false;
};

// What the user did since the last frame, beyond what Dear ImGui is told directly.
struct Input {
  KeyPress press;  // at most one a frame, so that fast typing keeps its order
  bool click_ended = false;
  bool finger = false;  // the pointer is one, and stays where it was lifted
  std::vector<std::string> dropped_files;
};

}  // namespace tric
