#pragma once

#include <array>
#include <optional>

#include "engine/cards/contract.hpp"
#include "engine/cards/seat.hpp"
#include "engine/rules/refusal.hpp"
#include "engine/rules/rule_set.hpp"

namespace tric {

// Rule 8: whether `card` takes the lead from `best`, the best card of the trick so far.
constexpr bool beats(Card card, Card best, Contract contract) {
  return card.suit() == best.suit() ? card.rank() > best.rank() : trumps(contract).contains(card);
}

// Rule 2: up to three cards, in the order played.
struct Trick {
  Seat leader = Seat::south;
  int size = 0;
  std::array<Card, seat_count> cards{};

  constexpr bool empty() const { return size == 0; }
  constexpr bool complete() const { return size == seat_count; }
  constexpr Seat turn() const { return left_of(leader, size); }
  constexpr Card operator[](int place) const { return cards[static_cast<std::size_t>(place)]; }
  constexpr void add(Card card) { cards[static_cast<std::size_t>(size++)] = card; }
  constexpr auto begin() const { return cards.begin(); }
  constexpr auto end() const { return cards.begin() + size; }
  constexpr bool operator==(const Trick&) const = default;

  // The rest need at least one card.
  constexpr Suit led() const { return cards[0].suit(); }
  constexpr int best_place(Contract contract) const {
    int best = 0;
    for (int place = 1; place < size; ++place) {
      if (beats((*this)[place], (*this)[best], contract)) best = place;
    }
    return best;
  }
  constexpr Card best(Contract contract) const { return (*this)[best_place(contract)]; }
  constexpr Seat winner(Contract contract) const { return left_of(leader, best_place(contract)); }
};

// Rule 8: the cards of `hand` that may be added to `trick`.
constexpr CardSet playable(CardSet hand, const Trick& trick, Contract contract, RuleSet rules) {
  if (trick.empty()) return hand;
  CardSet legal = hand.in(trick.led());
  if (legal.empty() && !rules.contains(HouseRule::free_trumping)) legal = hand & trumps(contract);
  if (legal.empty()) legal = hand;
  if (rules.contains(HouseRule::overtrump)) {
    const Card best = trick.best(contract);
    if (trumps(contract).contains(best) && (legal & CardSet::above(best)).any()) {
      legal -= CardSet::below(best);
    }
  }
  return legal;
}

// Rule 8: the cards that a player can't hold who adds `card` to `trick`.
constexpr CardSet ruled_out_by(Card card, const Trick& trick, Contract contract, RuleSet rules) {
  if (trick.empty()) return {};
  const CardSet trump_cards = trumps(contract);
  CardSet lacking;
  if (card.suit() != trick.led()) {
    lacking = CardSet::of(trick.led());
    if (!trump_cards.contains(card) && !rules.contains(HouseRule::free_trumping)) {
      lacking |= trump_cards;
    }
  }
  if (rules.contains(HouseRule::overtrump) && trump_cards.contains(card)) {
    const Card best = trick.best(contract);
    if (!beats(card, best, contract)) lacking |= CardSet::above(best);
  }
  return lacking;
}

// Why `card`, which is in `hand`, may not be added to `trick`.
std::optional<Refusal> refuse_card(Card card, CardSet hand, const Trick& trick, Contract contract,
                                   RuleSet rules);

}  // namespace tric
