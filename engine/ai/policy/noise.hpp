#pragma once

#include <array>
#include <cstdint>

#include "engine/ai/policy/lanes.hpp"
#include "engine/ai/policy/model.hpp"
#include "engine/cards/rng.hpp"
#include "engine/cards/seat.hpp"

namespace tric::ai {

// The seats in `seats` choose by chance, as their scores say; the others take the top score. One
// seed favours the same cards in every play-out, so that play-outs can be compared in pairs.
struct Noise {
  std::uint64_t seed = 0;
  SeatSet seats;
};

// The library's exp and log may differ in the last bit between machines; this series does not.
constexpr double natural_log(double x) {
  constexpr double log_of_two = 0.6931471805599453;
  double total = 0;
  for (; x > 1.5; x /= 2) total += log_of_two;
  for (; x < 0.75; x *= 2) total -= log_of_two;
  const double ratio = (x - 1) / (x + 1);
  double power = ratio;
  for (int odd = 1; odd < 20; odd += 2, power *= ratio * ratio) total += 2 * power / odd;
  return total;
}

// The top score plus a random one of these is a draw by the scores' chances (Gumbel's trick).
inline constexpr auto noise_table = [] {
  std::array<std::int16_t, 256> table{};
  for (std::size_t index = 0; index < table.size(); ++index) {
    const double quantile = (static_cast<double>(index) + 0.5) / static_cast<double>(table.size());
    table[index] = static_cast<std::int16_t>(-natural_log(-natural_log(quantile)) * score_unit);
  }
  return table;
}();

// A seed's noise, for one round as a plain number of 16 bits, or for lanes.
template <typename L>
struct Salt {
  L first;
  L second;

  // A place in the table. `moment` tells a seat's turns apart, and `card` has a bit for its rank
  // below its suit's number.
  TRIC_LANES L draw(L moment, L card) const {
    auto hash = static_cast<L>((first ^ card) * 0x2c6b);
    hash = static_cast<L>((hash ^ hash >> 7 ^ second ^ static_cast<L>(moment * 0x3d4d)) * 0x6b43);
    hash = static_cast<L>((hash ^ hash >> 8) * 0x35a7);
    return static_cast<L>(hash >> 8);
  }
};

constexpr Salt<std::uint16_t> salt_of(const Noise& noise) {
  const std::uint64_t bits = Rng(noise.seed).next();
  return {static_cast<std::uint16_t>(bits), static_cast<std::uint16_t>(bits >> 16U)};
}

}  // namespace tric::ai
