#pragma once

#include <span>
#include <vector>

#include "engine/game/move.hpp"
#include "engine/ideas/estimate.hpp"
#include "engine/rules/trick.hpp"

namespace tric::ideas {

// What became of a seat's cards in one play-out.
struct Fates {
  CardSet won;
  CardSet led;
  CardSet off_suit;      // played for want of the suit led
  CardSet trumped;       // the highest of the suit led, but beaten by a trump
  CardSet forcing;       // led, and an opponent trumped
  CardSet traded;        // after a call: came or went in the exchange
  int won_by_trade = 0;  // the tricks that those took for the seat, less those for the others
  int worth = 1;         // of a trick, in points

  constexpr void note(const Trick& finished, Seat seat, Contract contract) {
    const int place = places_between(finished.leader, seat);
    const Card card = finished[place];
    const int best = finished.best_place(contract);
    worth = contract == Contract::no_tricks ? -1 : 1;
    if (place == 0) led.add(card);
    if (place == 0 && finished[best].suit() != card.suit()) forcing.add(card);
    if (card.suit() != finished.led()) off_suit.add(card);
    if (traded.contains(finished[best])) won_by_trade += best == place ? 1 : -1;
    if (best == place) {
      won.add(card);
    } else if (finished.best_place(Contract::no_trump) == place) {
      trumped.add(card);
    }
  }
};

// Two moves, each played out on one sampled deal.
struct Trial {
  double weight = 1;
  int gain = 0;  // the points of this round after the better move, less those after the other
  Fates best;
  Fates other;
};

// What a search found out about two moves.
struct Evidence {
  Move best;
  Move other;
  double later = 0;  // between calls: what `best` gains on the calls still to come
  std::vector<Trial> trials;
};

template <typename Outcome>
Estimate estimate(std::span<const Trial> trials, Outcome outcome) {
  return estimate(
      trials.size(), [&](std::size_t index) { return trials[index].weight; },
      [&](std::size_t index) { return outcome(trials[index]); });
}

}  // namespace tric::ideas
