#pragma once

#include "engine/game/player_view.hpp"
#include "engine/ideas/evidence.hpp"
#include "engine/ideas/explanation.hpp"

namespace tric::ideas {

// What the evidence shows.
Explanation tell(const PlayerView& view, const Evidence& evidence);

// Adds that the best move is ahead of `rival` by too little to make that an error.
void add_level(Explanation& told, const Move& rival, const Estimate& gap);

// For a move that has no rival: it is forced, or all the legal moves are equal.
Explanation without_rival(const PlayerView& view, const Move& move);

// A move inside a sentence. Of a discard, only the cards that `rival` does not discard too.
Text mention(const Move& move, const Move& rival = {});

}  // namespace tric::ideas
