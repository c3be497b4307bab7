#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/game/idea.hpp"
#include "engine/ideas/dilemma.hpp"
#include "engine/ideas/evidence.hpp"

namespace tric::ideas {

// How a claim says that the gain comes about.
enum class Way : std::uint8_t {
  any,
  untrumped,  // its cards are trumped less often
  ruffing,    // they win more often by trumping
  forcing,    // more of the seat's leads cost an opponent a trump
  led_to,     // its cards win more often when another seat has led
  on_lead,    // they win more often when the seat leads them
  thrown,     // they are thrown on another suit more often
  unstuck,    // they win less often when the seat has to lead them
  // Between calls:
  this_round,
  exchange,  // in this round, with the cards that change hands
  later_calls,
  sacrifice,  // on later calls, although the other call clearly scores more now
};

// Something that a sentence says is likely, or unlikely, to become of one card after one move.
struct Forecast {
  Fates Trial::*move;
  CardSet Fates::*fate;
  Card card;
  double least = 0;
  double most = 1;
};

// What an idea says about a dilemma in which its trigger holds.
struct Claim {
  Idea idea;
  Text fact;  // what the seat can see or count, and what the better move makes of it
  CardSet cards = CardSet::pack();  // those that should gain
  Way way = Way::any;
  std::vector<Forecast> forecasts;
};
using Claims = std::vector<Claim>;

// Every claim whose trigger holds, the most particular first.
Claims claims_for(const Dilemma& dilemma);

// What the better move gains on the whole, and with these cards.
Estimate gap_in(std::span<const Trial> trials, double later);
Estimate gain_with(CardSet cards, std::span<const Trial> trials);

// Whether the better move is clearly ahead on each half of the deals.
bool is_confirmed(const Evidence& evidence);

// The first claim that the first half of the deals bears out and the second confirms, or null. The
// gap itself must be confirmed.
const Claim* proven_claim(const Claims& claims, const Evidence& evidence);

}  // namespace tric::ideas
