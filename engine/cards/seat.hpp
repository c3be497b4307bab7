#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "engine/cards/enum_set.hpp"

namespace tric {

// In playing order, which is clockwise.
enum class Seat : std::uint8_t { south, west, east };
inline constexpr int seat_count = 3;
inline constexpr std::array all_seats{Seat::south, Seat::west, Seat::east};
using SeatSet = EnumSet<Seat>;

// The seat `places` to the left, which plays that much later.
constexpr Seat left_of(Seat seat, int places = 1) {
  return static_cast<Seat>((static_cast<int>(seat) + places) % seat_count);
}
constexpr Seat right_of(Seat seat) { return left_of(seat, 2); }
constexpr int places_between(Seat from, Seat to) {
  return (static_cast<int>(to) - static_cast<int>(from) + seat_count) % seat_count;
}

// The word in records and JSON.
constexpr std::string_view keyword(Seat seat) {
  constexpr std::array<std::string_view, seat_count> words{"south", "west", "east"};
  return words[static_cast<std::size_t>(seat)];
}

template <typename T>
struct PerSeat {
  std::array<T, seat_count> values{};

  constexpr T& operator[](Seat seat) { return values[static_cast<std::size_t>(seat)]; }
  constexpr const T& operator[](Seat seat) const { return values[static_cast<std::size_t>(seat)]; }
  constexpr auto begin() const { return values.begin(); }
  constexpr auto end() const { return values.end(); }
  bool operator==(const PerSeat&) const = default;
};

constexpr int sum(const PerSeat<int>& numbers) {
  return numbers[Seat::south] + numbers[Seat::west] + numbers[Seat::east];
}

}  // namespace tric
