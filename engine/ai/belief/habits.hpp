#pragma once

#include <array>
#include <span>

#include "engine/ai/belief/knowledge.hpp"

namespace tric::ai {

// By card.index().
using CardOdds = std::array<double, 64>;

// Of touching cards most players play the lowest, some the highest, and few any. So whoever plays a
// card is less likely to hold the one beside it. This gives by how much the plays multiply the odds
// that an opponent holds each card, going by the habit that they have shown so far.
CardOdds odds_from_habits(Seat opponent, const Knowledge& known, std::span<const Card> plays);

}  // namespace tric::ai
