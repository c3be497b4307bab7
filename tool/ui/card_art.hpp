#pragma once

#include "engine/cards/card.hpp"
#include "tool/ui/geometry.hpp"

// The drawings on a card. They are made of plain shapes, and so are sharp at every scale.
namespace tric::ui {

// Where a drawing goes: its point (0, 0), and the length of its unit. A negative unit turns it
// upside down.
struct Placing {
  Point origin;
  float unit = 1;

  constexpr Point operator()(Point point) const { return origin + point * unit; }
};

// A suit's sign, around the origin: one unit high, and a little less wide.
void draw_pip(Placing placing, Suit suit);

// A jack, queen or king from the waist up. The origin is the middle of the waist.
inline constexpr float court_half_width = 29;
inline constexpr float court_height = 45;
void draw_court(Placing placing, Card card);

// The pattern of a card's back.
void draw_back_pattern(Rect rect, float rounding);

}  // namespace tric::ui
