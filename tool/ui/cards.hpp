#pragma once

#include <functional>

#include "engine/cards/card_set.hpp"
#include "tool/ui/paint.hpp"

namespace tric::ui {

inline constexpr float card_aspect = 0.7F;  // width over height

float card_rounding(Rect rect);
// Its rank and suit show in the left 0.45 of its width. `uncovered` is the share of its width that
// the next card of a hand leaves in sight.
void card_front(Rect rect, Card card, bool dimmed = false, float uncovered = 1);
void card_back(Rect rect);
// Where a card will go.
void card_space(Rect rect);

// The pack as four rows of thirteen, aces first, after a column of suits. Draws each empty cell,
// and calls `draw` for each card of `cards`.
void card_grid(Rect rect, CardSet cards, const std::function<void(Card, Rect)>& draw);
void cell_rank(Rect cell, Card card, Colour colour);

}  // namespace tric::ui
