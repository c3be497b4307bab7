#pragma once

#include <span>
#include <vector>

#include "engine/game/move.hpp"
#include "engine/ideas/estimate.hpp"

namespace tric::ideas {

// What became of a seat's cards in one play-out.
struct Fates {
  CardSet won;
  CardSet led;
  CardSet off_suit;      // played for want of the suit led
  CardSet trumped;       // the highest of the suit led, but beaten by a trump
  CardSet traded;        // after a call: came or went in the exchange
  int won_by_trade = 0;  // the tricks that those took for the seat, less those for the others
  int worth = 1;         // of a trick, in points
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
