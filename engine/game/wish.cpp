#include "engine/game/wish.hpp"

namespace tric {

Text Wish::words() const {
  const Card card = cards_.first();
  if (cards_.size() == 1) {
    return least_ == 1 ? msg("{0} holds the {1}", seat_, card)
                       : msg("{0} does not hold the {1}", seat_, card);
  }
  const Suit suit = card.suit();
  if (most_ == 0) return msg("{0} has no {1:of}", seat_, suit);
  if (least_ == most_) return msg("{0} has exactly {1} × {2:symbol}", seat_, least_, suit);
  if (least_ == 0) return msg("{0} has at most {1} × {2:symbol}", seat_, most_, suit);
  if (most_ >= rank_count) return msg("{0} has at least {1} × {2:symbol}", seat_, least_, suit);
  return msg("{0} has {1} to {2} × {3:symbol}", seat_, least_, most_, suit);
}

Text words_of(std::span<const Wish> wishes) {
  std::vector<Text> words;
  for (const Wish& wish : wishes) words.push_back(wish.words());
  return joined(words, "; ");
}

}  // namespace tric
