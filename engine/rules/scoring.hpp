#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "engine/cards/contract.hpp"
#include "engine/cards/seat.hpp"

namespace tric {

// In playing order from the caller.
enum class Role : std::uint8_t { caller, third, dealer };
inline constexpr std::array all_roles{Role::caller, Role::third, Role::dealer};

constexpr Role role_of(Seat seat, Seat caller) {
  return static_cast<Role>(places_between(caller, seat));
}

// Rules 3 and 9: the tricks that a role needs or, in No tricks, may take.
constexpr int quota(Role role, Contract contract) {
  if (role == Role::third) return 5;
  return (role == Role::caller) != (contract == Contract::no_tricks) ? 8 : 3;
}

// Rule 10.
constexpr int points(int tricks, Role role, Contract contract) {
  const int over = tricks - quota(role, contract);
  return contract == Contract::no_tricks ? -over : over;
}

// Rule 10: everyone who has the highest total.
constexpr SeatSet leaders(const PerSeat<int>& totals) {
  const int top = *std::max_element(totals.begin(), totals.end());
  SeatSet seats;
  for (const Seat seat : all_seats) {
    if (totals[seat] == top) seats.add(seat);
  }
  return seats;
}

// Rule 10: what a won match scores in the Rankings.
constexpr int ranking_score(int total) { return total * 10; }

}  // namespace tric
