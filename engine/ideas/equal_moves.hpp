#pragma once

#include <vector>

#include "engine/game/player_view.hpp"

namespace tric {

// The cards whose place the seat can't see: with an opponent, in the kitty or among the discards.
CardSet unseen_cards(const PlayerView& view);

// The cards of the hand that are as good as `card`, itself among them: those of its suit with no
// card between that is unseen, or is winning the trick on the table.
CardSet equal_cards(const PlayerView& view, Card card);

// Whether the two differ only by such cards, so that the seat can have no reason to prefer either.
bool are_equal(const PlayerView& view, const Move& one, const Move& other);

// Every legal move that is equal to `move`, itself among them.
std::vector<Move> equal_moves(const PlayerView& view, const Move& move);

}  // namespace tric
