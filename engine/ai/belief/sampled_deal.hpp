#pragma once

#include "engine/cards/card_set.hpp"
#include "engine/cards/seat.hpp"

namespace tric {

// One way that the cards may lie now.
struct SampledDeal {
  PerSeat<CardSet> hands;  // whole hands, even before the call; played cards are gone
  CardSet kitty;           // only while it lies on the table
  CardSet discards;
  double weight = 1;  // how much it counts beside the others; most count 1

  bool operator==(const SampledDeal&) const = default;
};

}  // namespace tric
