#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tool/ui/frame.hpp"
#include "tool/ui/paint.hpp"

// Controls in a rectangle that is given. A Row finds the rectangles.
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
bool link(std::string_view id, Rect rect, const Words& label, const Text& tip = {});
// True if it changed.
bool checkbox(std::string_view id, Rect rect, const Words& label, bool& on, const Text& tip = {});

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

}  // namespace tric::ui
