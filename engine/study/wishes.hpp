#pragma once

#include <vector>

#include "engine/cards/rng.hpp"
#include "engine/game/wish.hpp"

namespace tric {

// The cards that have been placed, before the rest are dealt.
struct Placed {
  PerSeat<CardSet> hands;
  CardSet aside;      // to go to no hand
  int hand_size = 0;  // up to 16
};

// Fills each hand to its size, so that every deal that meets the wishes is equally likely, however
// rare they are. If none does it throws Error, which names only wishes that are in conflict.
PerSeat<CardSet> deal_the_rest(const Placed& placed, const std::vector<Wish>& wishes, Rng& rng);

}  // namespace tric
