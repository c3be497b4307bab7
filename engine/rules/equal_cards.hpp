#pragma once

#include "engine/rules/trick.hpp"

// Cards of one hand and suit are equal if no divider lies between them.
namespace tric {

// `others` are the cards that another hand holds or, for all that the seat knows, may hold.
constexpr CardSet dividers_in(CardSet others, const Trick& trick, Contract contract) {
  if (!trick.empty()) others.add(trick.best(contract));
  return others;
}

// Those of `cards` that are equal to `card`, itself among them.
constexpr CardSet run_of(Card card, CardSet cards, CardSet dividers) {
  const CardSet higher = dividers & CardSet::above(card);
  const CardSet lower = dividers & CardSet::below(card);
  CardSet run = cards.in(card.suit());
  if (higher.any()) run &= CardSet::below(higher.first());
  if (lower.any()) run &= CardSet::above(lower.last());
  return run;
}

// One card, the lowest, for each such run.
constexpr CardSet lowest_of_runs(CardSet cards, CardSet dividers) {
  // Adding one just above a card carries it across the absent cards, to the next that matters.
  const std::uint64_t absent = (CardSet::pack() - cards - dividers).bits();
  return cards - CardSet(absent + (cards.bits() << 1U));
}

}  // namespace tric
