#pragma once

#include <cstdint>

#include "engine/cards/card_set.hpp"

namespace tric {

// SplitMix64. The standard distributions differ between libraries, so a seed would not give the
// same deal everywhere with them.
class Rng {
 public:
  constexpr explicit Rng(std::uint64_t seed) : state_(seed) {}

  constexpr std::uint64_t next() {
    std::uint64_t z = state_ += 0x9e37'79b9'7f4a'7c15;
    z = (z ^ (z >> 30U)) * 0xbf58'476d'1ce4'e5b9;
    z = (z ^ (z >> 27U)) * 0x94d0'49bb'1331'11eb;
    return z ^ (z >> 31U);
  }
  // From 0 to bound - 1. The bias is under bound / 2^32.
  constexpr int below(int bound) {
    return static_cast<int>(((next() >> 32U) * static_cast<std::uint64_t>(bound)) >> 32U);
  }
  // From 0 up to, and not including, 1.
  constexpr double unit() { return static_cast<double>(next() >> 11U) * 0x1p-53; }
  constexpr Card pick(CardSet cards) { return cards.nth(below(cards.size())); }
  // Takes `count` random cards out of `cards`.
  constexpr CardSet draw(CardSet& cards, int count) {
    CardSet drawn;
    for (; count > 0; --count) {
      const Card card = pick(cards);
      cards.remove(card);
      drawn.add(card);
    }
    return drawn;
  }

 private:
  std::uint64_t state_;
};

// A seed for one numbered part of a larger seeded job.
constexpr std::uint64_t mix_seed(std::uint64_t seed, std::uint64_t part) {
  return Rng(Rng(seed).next() ^ part).next();
}

}  // namespace tric
