#pragma once

#include "engine/game/player_view.hpp"
#include "engine/ideas/evidence.hpp"
#include "engine/ideas/explanation.hpp"

// The ledger in words: what the better move does, and for which cards.
namespace tric::ideas {

// The few of `cards` that gain most.
CardSet gainers_among(CardSet cards, std::vector<LedgerLine> ledger, const Evidence& evidence);

// Sentences with their figures, and the same without.
struct Effect {
  Text measured;
  Text plain;
};

// In the play it speaks of the explanation's gainers, and before it of a suit among `claimed`.
Effect effect_of(const Explanation& told, const PlayerView& view, CardSet claimed,
                 const Evidence& evidence);

// One sentence on what outweighs the maxim, in an exception. It takes the place of `plain`.
Text what_makes_exception(const Explanation& told, const PlayerView& view,
                          const Evidence& evidence);

}  // namespace tric::ideas
