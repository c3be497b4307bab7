#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tool/platform/window/input.hpp"
#include "tool/ui/geometry.hpp"
#include "tool/ui/tree.hpp"

// One frame of the window: the pointer, the keys and the keyboard focus.
//
// Dear ImGui's own keyboard navigation would take the arrow keys from the timeline, and in 1.86 Tab
// reaches only text fields. So Tab here walks over every target in the order drawn, and Enter
// presses the one that has the focus.
namespace tric::ui {

// Gives the whole window. With `still`, nothing is animated.
Rect begin_frame(const Input& input, double now, bool still);
// Gives the seconds until the next frame is needed, if one is without any input.
std::optional<double> end_frame();

Rect window_rect();
double now();
bool still();
void redraw_in(double seconds);

// While it lives, nothing is drawn and nothing can be pressed.
class Measuring {
 public:
  Measuring();
  Measuring(const Measuring&) = delete;
  Measuring& operator=(const Measuring&) = delete;
  ~Measuring();
};
bool measuring();
// Whether what is being drawn can be used: not while measuring, nor under a dialog.
bool takes_input();
Rect visible_part(Rect rect);

// Something in sight that can be pressed. Ids are the program's own words, such as "card/AS".
struct Target {
  std::string id;
  Rect rect;
};
const std::vector<Target>& last_targets();

struct Touch {
  bool hovered = false;
  bool held = false;               // the button went down on it, and is still down
  bool focused = false;            // by the keyboard
  bool pressed = false;            // clicked, or Enter
  std::optional<std::string> set;  // by an Act

  bool noticed() const { return hovered || focused; }
};
struct Control {
  NodeRole role = NodeRole::button;
  Words label = "";  // if it has none, the texts drawn on it make one
  Words hint = "";
  std::string value;
  int most = 0;
  bool disabled = false;
  bool selected = false;
  bool takes_focus = true;
};
// Where targets overlap, the one drawn first gets the pointer.
Touch target(std::string_view id, Rect rect, Control control = {});
// For a control that has just been pressed, and leads on: a double tap anywhere on it is one press.
void press_only_once();
void focus(std::string_view id);
// The focus shows, and answers to Enter, only once the keyboard is in use: after Tab, or this.
void show_focus();
std::string_view focused_id();
// Whether the keyboard was used more recently than the pointer.
bool using_keyboard();

Point pointer();
// Whether the pointer is a finger. That hovers where it is held, or where its tap pressed nothing.
bool using_finger();
bool hovering(Rect rect);
// Notches of the wheel over `rect`; up is positive. A finger's drag that scrolls nothing turns it.
float wheel_over(Rect rect);
// How far a finger has moved down what `rect` shows since the last frame, for a Scroller. A drag
// goes to the first caller, and then presses nothing.
float dragged(Rect rect);
// Call while something of your own is being dragged, so that nothing scrolls.
void keep_drag();
// Shown beside `anchor`, above all else, for this frame.
void tooltip(Rect anchor, const Words& words);

// Each is true for one caller at most, and never under a dialog or for a key that is being typed
// into a field.
bool pressed(Key key, bool shift = false);
bool pressed(char letter);  // in either case
bool pressed_with_control(char letter, bool shift = false);
bool pressed_any();
// What is drawn from now on in this frame takes `key` to have been pressed.
void press(Key key);
// Marks the field being typed in, for text_field.cpp.
void keep_keys_for_typing(bool several_lines);
// A field takes a few frames to open. What is typed until then is kept for it, and is no shortcut.
void await_field();

std::string clipboard();
void set_clipboard(const std::string& text);

// While it lives, what is drawn lies over all that was drawn before, and takes all input.
class Layer {
 public:
  explicit Layer(std::string_view id);
  Layer(const Layer&) = delete;
  Layer& operator=(const Layer&) = delete;
  ~Layer();

  bool just_opened() const { return just_opened_; }
  // Whether what is being drawn lies in one.
  static bool encloses();
  // Escape, or a click outside `content`.
  static bool dismissed(Rect content);

 private:
  bool just_opened_ = false;
};

}  // namespace tric::ui
