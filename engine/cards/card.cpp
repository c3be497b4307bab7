#include "engine/cards/card.hpp"

namespace tric {

std::string to_string(Card card) {
  return {rank_letters[static_cast<std::size_t>(card.rank())],
          suit_letters[static_cast<std::size_t>(card.suit())]};
}

std::string_view symbol(Suit suit) {
  constexpr std::array<std::string_view, 4> symbols{"♠", "♥", "♦", "♣"};
  return symbols[static_cast<std::size_t>(suit)];
}

std::string_view rank_label(int rank) {
  return rank == ten ? "10" : rank_letters.substr(static_cast<std::size_t>(rank), 1);
}

std::string label(Card card) {
  return std::string(rank_label(card.rank())).append(symbol(card.suit()));
}

}  // namespace tric
