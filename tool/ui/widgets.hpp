#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tool/ui/frame.hpp"
#include "tool/ui/paint.hpp"

namespace tric::ui {

enum class Look : std::uint8_t {
  plain,
  primary,   // the one thing to do next
  quiet,     // a choice that is not the chosen one
  selected,  // and the one that is
  disabled,  // can't be pressed, but still shows its tip
};

void tick(Point centre, Colour colour);
void focus_ring(Rect rect, const Touch& touch, float rounding = 6);

float button_width(const Words& label);
bool button(std::string_view id, Rect rect, const Words& label, Look look = Look::plain,
            const Text& tip = {});
// These cut a button as wide as its label from one end of `row`.
bool button_left(std::string_view id, Rect& row, const Words& label, Look look = Look::plain,
                 const Text& tip = {});
bool button_right(std::string_view id, Rect& row, const Words& label, Look look = Look::plain,
                  const Text& tip = {});
// Cut from the left of `row`.
bool link(std::string_view id, Rect& row, const Words& label, const Text& tip = {});
// True if it changed.
bool checkbox(std::string_view id, Rect rect, const Words& label, bool& on, const Text& tip = {});

// One of a few, side by side, cut from the left of `row`. Gives the one pressed. The ids are
// "id/0", "id/1"...
std::optional<int> choice(std::string_view id, Rect& row, const std::vector<Words>& labels,
                          int chosen);
// A button with an arrow that promises a list.
bool drop_button(std::string_view id, Rect rect, const Words& label, Look look = Look::plain);
// One of a list of values. `chosen` is marked in it, unless it is -1. Things to do go in a Menu.
std::optional<int> menu(std::string_view id, Rect rect, const Words& label,
                        const std::vector<Words>& items, int chosen = -1, Look look = Look::plain);
// The background of a row in a list, which the caller then writes on.
Touch list_row(std::string_view id, Rect rect, bool selected, Control control = {});
void progress_bar(Rect rect, double done);

// An arrowhead that points down while something is open, and right while it is folded away.
void fold_mark(Point centre, bool folded, Colour colour);

// Draws a panel, and gives the room inside it: below the title, if it has one.
Rect panel(Rect rect, const Words& title = "", const Words& aside = "");

struct Edit {
  bool changed = false;
  bool entered = false;
};
// One line of the user's own text. focus(id) starts the typing. Text of more than `most` characters
// is never cut: it stays in the field, which says so, and does not reach `value`.
Edit text_field(std::string_view id, Rect rect, std::string& value, const Words& hint = "",
                std::size_t most = 1000);
// The same with several lines, where Enter begins a new one. Draw it before whatever else takes Up
// and Down, which it keeps while it is typed in.
Edit text_area(std::string_view id, Rect rect, std::string& value, const Words& hint = "",
               std::size_t most = 1000);
// Whether a field of this screen or dialog holds too much. Its primary button is then disabled.
bool typing_overflows();
// Drops such text, as Cancel does. A dialog's goes with the dialog.
void forget_typing();
float text_area_height(float width, const std::string& value, int least_lines, int most_lines);

// While it lives, what is drawn in content() is clipped to `view`, and scrolls by wheel, bar,
// finger and focus.
class Scroll {
 public:
  Scroll(std::string_view id, Rect view, float content_height, float least_width = 0);
  Scroll(const Scroll&) = delete;
  Scroll& operator=(const Scroll&) = delete;
  ~Scroll();

  Rect content() const { return content_; }
  // Whether `rect` is in view or next to it: a long list need draw only such rows.
  bool near(Rect rect) const;
  void reveal(Rect rect) const;

 private:
  Rect view_;
  Rect content_;
};

// Room of at least some size: `view` itself if that is large enough, or else a Scroll in it.
class Room {
 public:
  Room(std::string_view id, Rect view, Size least);

  Rect content() const { return content_; }

 private:
  std::optional<Scroll> scroll_;
  Rect content_;
};

// While it lives, what is drawn in `rect` lies over the rest and takes the pointer, but not the
// keys.
class Overlay : Scroll {
 public:
  Overlay(std::string_view id, Rect rect) : Scroll(id, rect, 1) {}
};

// A box in the middle of the window, which takes all input while it lives. In a window that is too
// small, one of up to 640 in width grows narrower, and any other scrolls.
class Dialog {
 public:
  Dialog(std::string_view id, const Words& title, float width, float height);

  Rect content() const { return room_.content().inset(ring_room); }
  bool just_opened() const { return layer_.just_opened(); }
  // Escape, or a click outside it.
  bool dismissed() const { return Layer::dismissed(box_); }

 private:
  static constexpr float ring_room = 6;  // for the focus of a control at the edge
  // Gives the room below the title.
  Rect draw_box(const Words& title) const;

  Layer layer_;
  Rect box_;
  Room room_;
};

}  // namespace tric::ui
