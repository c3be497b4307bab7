#pragma once

#include <optional>

#include "engine/cards/contract.hpp"
#include "engine/cards/seat.hpp"
#include "engine/rules/rule_set.hpp"
#include "engine/rules/scoring.hpp"

namespace tric {

// The most that the players can be up between them: a quota of one takes all sixteen tricks.
inline constexpr int max_exchanges = hand_size - 1;

// Rule 5: one card given and one handed back.
struct Exchange {
  Seat from = Seat::south;
  Seat to = Seat::south;
  std::optional<Card> gave;  // none where a view hides it
  std::optional<Card> got;   // none also while the return is awaited; `gave` if the gift came back

  constexpr bool involves(Seat seat) const { return from == seat || to == seat; }
  constexpr bool operator==(const Exchange&) const = default;
};

// Rule 5: whether calling `contract` opens the exchange.
constexpr bool exchange_follows(Contract contract, const RuleSet& rules) {
  return has_trumps(contract) && !rules.contains(HouseRule::exchange_first) &&
         !rules.contains(HouseRule::no_exchange);
}

// Rule 5: the cards that count as trumps when given. Before the call there are none.
constexpr CardSet exchange_trumps(Contract contract, const RuleSet& rules) {
  return rules.contains(HouseRule::exchange_first) ? CardSet() : trumps(contract);
}

// Rule 5: what a receiver who holds `hand` must hand back for `gift`. None if they may choose.
constexpr std::optional<Card> automatic_answer(Card gift, CardSet hand, Contract contract,
                                               RuleSet rules) {
  if (exchange_trumps(contract, rules).contains(gift) &&
      !rules.contains(HouseRule::trump_returns_highest)) {
    return std::nullopt;
  }
  CardSet suit = hand.in(gift.suit());
  if (suit.empty() || rules.contains(HouseRule::gift_counts)) suit.add(gift);
  return suit.last();
}

// Rule 5: whether the receiver of `gift` may choose the answer.
constexpr bool awaits_return(Card gift, Contract contract, RuleSet rules) {
  return !automatic_answer(gift, {}, contract, rules);
}

// Rule 5: the cards that the receiver can't have held before the gift, going by the answer.
constexpr CardSet ruled_out_by(const Exchange& exchange, Contract contract, RuleSet rules) {
  if (!exchange.gave || !exchange.got || awaits_return(*exchange.gave, contract, rules)) return {};
  const bool had_none = exchange.got == exchange.gave && !rules.contains(HouseRule::gift_counts);
  return had_none ? CardSet::of(exchange.gave->suit()) : CardSet::above(*exchange.got);
}

// Rule 5: who may still give or receive.
struct Allowance {
  PerSeat<int> left;  // above zero: cards to give; below zero: cards to receive

  constexpr SeatSet receivers() const {
    SeatSet seats;
    for (const Seat seat : all_seats) {
      if (left[seat] < 0) seats.add(seat);
    }
    return seats;
  }
  // The player up with the higher quota goes first, and no quota rises from the caller round.
  constexpr std::optional<Seat> giver(Seat caller) const {
    if (receivers().empty()) return std::nullopt;
    for (int place = 0; place < seat_count; ++place) {
      if (left[left_of(caller, place)] > 0) return left_of(caller, place);
    }
    return std::nullopt;
  }
  constexpr void spend(Seat from, Seat to) {
    --left[from];
    ++left[to];
  }
  constexpr void stop(Seat giver) { left[giver] = 0; }
  bool operator==(const Allowance&) const = default;
};

}  // namespace tric
