#include "engine/ai/pupil/maxim.hpp"

namespace tric::pupil {

CardSet Situation::winners() const {
  CardSet found;
  for (const Card card : choice) {
    if (beats(card, card_to_beat(), *view.contract)) found.add(card);
  }
  return found;
}

Move Situation::use(Card card) const {
  if (view.phase == Phase::discard) return Move::discard({card});
  return view.phase == Phase::give_back ? Move::give_back(card) : Move::play(card);
}

Text Situation::suit_count(Card card) const {
  return msg("{0:title}: you hold {1}, with {2} out.", card.suit(), length(card), suit_out(card));
}

}  // namespace tric::pupil
