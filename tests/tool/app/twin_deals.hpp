#pragma once

#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include "engine/game/record.hpp"
#include "tool/session/computer.hpp"

namespace tric::test {

// Two closed matches that differ only in cards which the viewer has not seen: some pairs of cards
// have changed places, and the deals to come are others.
struct TwinDeals {
  // With `shared`, a second human sits at the window. Both humans have the same cards in both.
  TwinDeals(std::uint64_t seed, RuleSet rules, bool shared);

  // Opponents whose moves are legal in both matches, and the same for as long as they can be.
  PlayerMaker opponents() const;

  SeatSet humans;
  std::vector<std::pair<Card, Card>> swaps;
  std::array<Record, 2> records;
};

}  // namespace tric::test
