#include "engine/ideas/card_count.hpp"

#include "engine/rules/trick.hpp"

namespace tric {

CardCount::CardCount(const PlayerView& view)
    : hand(view.hand), trick{.leader = view.leader}, out(CardSet::pack() - view.hand - view.out) {
  if (!view.contract) return;
  trump_cards = trumps(*view.contract);
  for (const Card card : view.plays) {
    lacks[trick.turn()] |= ruled_out_by(card, trick, *view.contract, view.rules);
    out.remove(card);
    trick.add(card);
    if (trick.complete()) trick = {.leader = trick.winner(*view.contract)};
  }
  out -= lacks[left_of(view.seat)] & lacks[right_of(view.seat)];
}

CardSet CardCount::tops() const {
  CardSet found;
  for (const Card card : hand) {
    if (higher_out(card) == 0) found.add(card);
  }
  return found;
}

}  // namespace tric
