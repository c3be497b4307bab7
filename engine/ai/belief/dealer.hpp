#pragma once

#include <cstdint>
#include <vector>

#include "engine/ai/belief/knowledge.hpp"

namespace tric::ai {

constexpr double ways_to_pick(int count, int from) {
  double ways = 1;
  for (int picked = 0; picked < count; ++picked) ways = ways * (from - picked) / (picked + 1);
  return ways;
}

// Deals cards into three places of given sizes. Each way to do so comes up in proportion to the
// product of its cards' odds, so with odds of only 0 and 1 all allowed ways are equally likely.
class Dealer {
 public:
  // [card.index()][place]
  using Odds = std::array<PerPlace<double>, 64>;

  // Throws Error if there is no way. The rooms add up to the number of cards.
  Dealer(CardSet cards, const PerPlace<int>& room, const Odds& odds);

  PerPlace<CardSet> deal(Rng& rng) const;
  // The sum of that product over all the ways.
  double ways() const { return ways_; }

 private:
  // A random number below the first sends the card left; else, below the second, aside.
  struct Fork {
    std::uint32_t left = 0;
    std::uint32_t left_or_aside = 0;
  };

  std::size_t state(int cards, int left, int aside_room) const;

  CardSet cards_;
  PerPlace<int> room_;
  std::vector<Fork> forks_;
  double ways_ = 0;
};

}  // namespace tric::ai
