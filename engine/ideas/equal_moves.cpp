#include "engine/ideas/equal_moves.hpp"

#include <algorithm>
#include "engine/rules/equal_cards.hpp"

namespace tric {
namespace {

// Every set that takes as many cards as `cards` does from each run of equals.
std::vector<CardSet> equal_sets(const PlayerView& view, CardSet cards) {
  std::vector<CardSet> sets{{}};
  for (const Card card : cards) {
    std::vector<CardSet> longer;
    for (const CardSet set : sets) {
      for (const Card equal : equal_cards(view, card) - set) {
        const CardSet with = set | CardSet::of(equal);
        if (std::ranges::find(longer, with) == longer.end()) longer.push_back(with);
      }
    }
    sets = std::move(longer);
  }
  return sets;
}

}  // namespace

CardSet unseen_cards(const PlayerView& view) {
  CardSet unseen = CardSet::pack() - view.hand - view.out;
  for (const Card card : view.plays) unseen.remove(card);
  return unseen;
}

CardSet equal_cards(const PlayerView& view, Card card) {
  const Contract contract = view.contract.value_or(Contract::no_trump);
  return run_of(card, view.hand, dividers_in(unseen_cards(view), view.tricks().back(), contract));
}

bool are_equal(const PlayerView& view, const Move& one, const Move& other) {
  if (one.kind != other.kind || one.contract != other.contract || one.receiver != other.receiver) {
    return false;
  }
  const std::vector<CardSet> sets = equal_sets(view, one.cards);
  return std::ranges::find(sets, other.cards) != sets.end();
}

std::vector<Move> equal_moves(const PlayerView& view, const Move& move) {
  std::vector<Move> moves;
  Move equal = move;
  for (const CardSet cards : equal_sets(view, move.cards)) {
    equal.cards = cards;
    if (view.legal.allows(equal)) moves.push_back(equal);
  }
  return moves;
}

}  // namespace tric
