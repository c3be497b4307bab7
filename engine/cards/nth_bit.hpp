#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace tric {

// [byte][n]
inline constexpr auto nth_bit_of_byte = [] {
  std::array<std::array<std::uint8_t, 8>, 256> table{};
  for (unsigned byte = 0; byte < table.size(); ++byte) {
    std::size_t n = 0;
    for (unsigned rest = byte; rest != 0; rest &= rest - 1) {
      table[byte][n++] = static_cast<std::uint8_t>(std::countr_zero(rest));
    }
  }
  return table;
}();

// The index of the set bit that has `n` set bits below it, which must exist. There is no branch,
// since for a random card the processor would guess it wrong.
constexpr int nth_bit(std::uint64_t bits, int n) {
  constexpr std::uint64_t each_byte = 0x0101'0101'0101'0101;
  std::uint64_t counts = bits - ((bits >> 1U) & (0x55 * each_byte));
  counts = (counts & (0x33 * each_byte)) + ((counts >> 2U) & (0x33 * each_byte));
  // In each byte, the set bits in it and below it.
  counts = ((counts + (counts >> 4U)) & (0x0f * each_byte)) * each_byte;
  const auto wanted = static_cast<std::uint64_t>(n);
  // A byte's top bit survives the subtraction if all of its set bits come before the one wanted.
  const std::uint64_t passed = ((wanted | 0x80U) * each_byte - counts) & (0x80 * each_byte);
  const int shift = std::countr_zero(~passed & (0x80 * each_byte)) - 7;
  const std::uint64_t before = ((counts << 8U) >> shift) & 0xffU;
  return shift + nth_bit_of_byte[(bits >> shift) & 0xffU][wanted - before];
}

}  // namespace tric
