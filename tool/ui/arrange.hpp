#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "tool/ui/flow.hpp"

// The one place that knows the shape of the window.
namespace tric::ui {

enum class Spot : std::uint8_t {
  main,   // what the screen is about
  under,  // below that; or with the side panels, where the window is low
  side,   // beside it; or below it, where the window is upright
};

enum class Need : std::uint8_t {
  spare,   // left out where room is short
  usual,   // may have to be scrolled to
  needed,  // must be read or pressed to go on, so all else gives way to it
};

enum class Audience : std::uint8_t { any, desk, hall };

struct Panel {
  std::string id;   // a new one starts unscrolled
  Words name = "";  // for a screen reader, and while it is folded
  Flow::Body body;  // with none it is folded, to a bar that has its name
  Spot spot = Spot::side;
  Need need = Need::usual;
  Audience audience = Audience::any;
  Size wish;                      // the width that it would like, and a height to keep steady at
  Colour ground = colour::panel;  // a clear one has no margins either
  Colour edge{0, 0};
  std::function<void()> fold;  // with one, it has an arrowhead that calls it
  bool folded = false;
};
inline constexpr Colour no_ground{0, 0};

// In a hall, as before a class, prose may be larger, and the panels for a desk are left out.
void set_audience(Audience audience);
// A panel whose body adds nothing is left out.
void arrange(Rect area, const std::vector<Panel>& panels);

struct DialogBox {
  std::string id;
  Words title = "";
  float width = 560;  // where there is room
  std::string focus;  // the control that has it at first
  float height = 0;   // to keep steady at; otherwise it is as high as its body
};
// A box in the middle of the window, which takes all input. Call it after arrange(), and not from a
// body. True on Escape, or a click outside it.
bool dialog(const DialogBox& box, const Flow::Body& body);

}  // namespace tric::ui
