#pragma once

#include <span>

#include "tool/ui/geometry.hpp"
#include "tool/ui/theme.hpp"
#include "tool/ui/words.hpp"

namespace tric::ui {

float pixel();  // in units
void fill(Rect rect, Colour colour, float rounding = 0);
void outline(Rect rect, Colour colour, float rounding = 0, float thickness = 1);
void line(Point from, Point to, Colour colour, float thickness = 1);
void polyline(std::span<const Point> points, Colour colour, float thickness = 1);
void disc(Point centre, float radius, Colour colour);
void triangle(Point a, Point b, Point c, Colour colour);
// A seat's colour, in a shape of its own for those who can't tell the colours apart.
void seat_mark(Point centre, Seat seat, float radius = 5);

float width_of(const Words& words, Font font = Font::body);
float line_height(Font font = Font::body);
// One line, in the middle of `rect` from top to bottom. If it is too long it ends in "…", and
// shows in full under the pointer. Gives its width.
float text(Rect rect, const Words& words, const Style& style = {});
// The same, with each card or suit symbol in its suit's colour.
float suited_text(Rect rect, const Words& words, const Style& style = {});

float paragraph_height(float width, const Words& words, Font font = Font::body);
// Suited text, wrapped from the top of `area`, from which it cuts what it used and `after`. What
// does not fit ends in "…", as above.
void paragraph(Rect& area, const Words& words, const Style& style = {}, float after = 0);

}  // namespace tric::ui
