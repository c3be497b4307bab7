#pragma once

#include <cstdint>
#include <functional>

#include "engine/cards/card_set.hpp"
#include "tool/ui/paint.hpp"

namespace tric::ui {

inline constexpr float card_aspect = 0.7F;  // width over height

float card_rounding(Rect rect);
// `uncovered` is the share of its width that the next card of a hand leaves in sight. The index
// fits itself into that, and no pip is cut.
void card_front(Rect rect, Card card, bool dimmed = false, float uncovered = 1);
void card_back(Rect rect);
// Face up at a real table, but nobody entered it.
void card_unknown(Rect rect);
enum class CardRing : std::uint8_t { focus, hint, winner };
// Call it straight after the card's card_front, before the next card of the hand. It then covers
// no card's index.
void card_ring(Rect rect, CardRing ring, float uncovered = 1);
// Where a card will go.
void card_space(Rect rect);

// The pack as four rows of thirteen, aces first, after a column of suits. Draws each empty cell,
// and calls `draw` for each card of `cards`.
void card_grid(Rect rect, CardSet cards, const std::function<void(Card, Rect)>& draw);
Rect grid_cell(Rect rect, Card card);
void cell_rank(Rect cell, Card card, Colour colour);

}  // namespace tric::ui
