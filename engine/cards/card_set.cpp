#include "engine/cards/card_set.hpp"

namespace tric {

std::vector<Card> sorted(CardSet cards) {
  std::vector<Card> order;
  order.reserve(static_cast<std::size_t>(cards.size()));
  for (const Suit suit : all_suits) {
    for (CardSet rest = cards.in(suit); rest.any(); rest.remove(rest.last())) {
      order.push_back(rest.last());
    }
  }
  return order;
}

std::string to_string(CardSet cards) {
  std::string text;
  for (const Card card : sorted(cards)) {
    if (!text.empty()) text += ' ';
    text += to_string(card);
  }
  return text;
}

}  // namespace tric
