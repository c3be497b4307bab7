#pragma once

#include <bit>
#include <cstdint>
#include <initializer_list>

namespace tric {

// A set of the values of a small enum, as a bit mask.
template <typename Enum>
class EnumSet {
 public:
  static constexpr unsigned capacity = 16;

  constexpr EnumSet() = default;
  constexpr EnumSet(std::initializer_list<Enum> values) {
    for (const Enum value : values) add(value);
  }
  static constexpr EnumSet from_bits(unsigned bits) {
    EnumSet set;
    set.bits_ = static_cast<std::uint16_t>(bits);
    return set;
  }

  constexpr unsigned bits() const { return bits_; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr int size() const { return std::popcount(bits_); }
  constexpr bool contains(Enum value) const { return (bits_ & bit(value)) != 0; }
  constexpr Enum first() const { return static_cast<Enum>(std::countr_zero(bits_)); }
  constexpr void add(Enum value) { *this = from_bits(bits_ | bit(value)); }
  constexpr void remove(Enum value) { *this = from_bits(bits_ & ~bit(value)); }
  constexpr void toggle(Enum value) { *this = from_bits(bits_ ^ bit(value)); }
  constexpr bool operator==(const EnumSet&) const = default;

 private:
  static constexpr unsigned bit(Enum value) { return 1U << static_cast<unsigned>(value); }

  std::uint16_t bits_ = 0;
};

}  // namespace tric
