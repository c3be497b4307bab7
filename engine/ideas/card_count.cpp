#include "engine/ideas/card_count.hpp"

#include "engine/rules/trick.hpp"

namespace tric {

CardCount::CardCount(const PlayerView& view)
    : hand(view.hand), out(CardSet::pack() - view.hand - view.out) {
  if (!view.contract) return;
  trump_cards = trumps(*view.contract);
  for (const Trick& trick : view.tricks()) {
    Trick so_far{.leader = trick.leader};
    for (const Card card : trick) {
      lacks[so_far.turn()] |= ruled_out_by(card, so_far, *view.contract, view.rules);
      out.remove(card);
      so_far.add(card);
    }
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
