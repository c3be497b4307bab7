#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

#include "engine/cards/contract.hpp"
#include "engine/cards/seat.hpp"
#include "engine/rules/rule_set.hpp"

namespace tric {

// In playing order from the caller. So under `dealer-calls` the last is not the one who dealt.
enum class Role : std::uint8_t { caller, third, dealer };
inline constexpr std::array all_roles{Role::caller, Role::third, Role::dealer};

constexpr Role role_of(Seat seat, Seat caller) {
  return static_cast<Role>(places_between(caller, seat));
}

// Rules 3 and 9: the tricks that a role needs or, in No tricks, may take.
constexpr int quota(Role role, Contract contract, const RuleSet& rules) {
  const auto place = static_cast<std::size_t>(role);
  return rules.quotas[contract == Contract::no_tricks ? all_roles.size() - 1 - place : place];
}

// Rule 10.
constexpr int points(int tricks, Role role, Contract contract, const RuleSet& rules) {
  const int over = tricks - quota(role, contract, rules);
  return contract == Contract::no_tricks ? -over : over;
}

// The most points that one round can move: the smallest quota takes every trick.
constexpr int most_points(const RuleSet& rules) { return hand_size - rules.quotas.back(); }

// Whether no more points have changed hands than that many rounds can move.
constexpr bool within_reach(const PerSeat<int>& scored, int rounds, const RuleSet& rules) {
  std::int64_t swing = 0;
  for (const std::int64_t value : scored) swing += value < 0 ? -value : value;
  return swing <= std::int64_t{2} * most_points(rules) * rounds;
}

inline constexpr int tricks_to_win_outright = 12;

// Under `twelve-wins`: the seat that wins the match with these tricks of one round.
constexpr std::optional<Seat> outright_winner(const PerSeat<int>& taken, Contract contract,
                                              const RuleSet& rules) {
  if (!rules.contains(HouseRule::twelve_wins) || contract == Contract::no_tricks) return {};
  for (const Seat seat : all_seats) {
    if (taken[seat] >= tricks_to_win_outright) return seat;
  }
  return {};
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
