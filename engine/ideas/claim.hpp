#pragma once

#include <cstdint>
#include <span>

#include "engine/game/player_view.hpp"
#include "engine/ideas/evidence.hpp"

namespace tric {

// Where a maxim says that the gain comes from.
enum class Claim : std::uint8_t {
  these_suits,  // the suits in which the two moves differ
  with_trumps,  // those and trumps
  elsewhere,    // every card but those that the better move parts with
  // Between calls:
  this_round,
  exchange,  // the cards that change hands in it
  later_calls,
};

}  // namespace tric

namespace tric::ideas {

// What the better move gains on the whole, and with these cards.
Estimate gap_in(std::span<const Trial> trials, double later);
Estimate gain_with(CardSet cards, std::span<const Trial> trials);

// Whether the better move is clearly ahead on each half of the deals.
bool is_confirmed(const Evidence& evidence);

// The cards that should gain, in any phase but the call.
CardSet claimed_cards(Claim claim, const PlayerView& view, const Evidence& evidence);
// Whether a fair part of the gap does come from there.
bool is_borne_out(Claim claim, const PlayerView& view, const Evidence& evidence);

}  // namespace tric::ideas
