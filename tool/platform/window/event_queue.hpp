#pragma once

#include <deque>
#include <utility>
#include <variant>

#include "tool/platform/window/input.hpp"

namespace tric {

// Takes a window's events and hands them on, one click or key a frame. Dear ImGui 1.86 only samples
// the devices, and so loses a press and a release that fall within one frame.
class EventQueue {
 public:
  // clang-format off
  struct Motion { double x, y; bool finger = false; };
  struct Button { bool down, shift; };
  struct Wheel { double x, y; };  // in notches
  struct Keystroke { KeyPress press; bool down; };
  struct Typed { char32_t character; };
  struct Dropped { std::vector<std::string> files; };
  struct Redraw {};
  // clang-format on
  using Event = std::variant<Motion, Button, Wheel, Keystroke, Typed, Dropped, Redraw>;
  static constexpr double outside = -1e6;  // where a pointer is that has left

  void push(Event event) { events_.push_back(std::move(event)); }
  bool empty() const { return events_.empty(); }
  // Call between the back end's NewFrame and Dear ImGui's. `units` turns the window's coordinates
  // into those of the layout.
  Input deliver(float units);

 private:
  // Whether the frame has now had its one click or key.
  bool deliver(Event& event, Input& input);
  bool deliver(const Keystroke& stroke, Input& input);

  void hold(const KeyPress& press);

  std::deque<Event> events_;
  Motion pointer_{outside, outside};
  bool button_down_ = false;
  // Dear ImGui learns of modifiers only with the key or click that they go with, and any release
  // ends them. So none can stick, whatever the system says of a modifier's own release.
  KeyPress held_;
};

}  // namespace tric
