#include "tool/ui/words.hpp"

#include <utility>

namespace tric::ui {
namespace {

Voice& window_voice() {
  static Voice voice{.symbols = true};
  return voice;
}

Seat& turned_south() {
  static Seat seat = Seat::south;
  return seat;
}

Text rank_name(int rank) {
  switch (ace - rank) {
    case 0: return msg("card|ace");
    case 1: return msg("card|king");
    case 2: return msg("card|queen");
    case 3: return msg("card|jack");
    default: return verbatim(std::string(rank_label(rank)));
  }
}

}  // namespace

void set_catalog(const Catalog* catalog) { window_voice().catalog = catalog; }
std::string say(const Text& text) { return window_voice()(text); }

Text card_name(Card card) {
  const Text rank = rank_name(card.rank());
  switch (card.suit()) {
    case Suit::spades: return msg("card|{0} of spades", rank);
    case Suit::hearts: return msg("card|{0} of hearts", rank);
    case Suit::diamonds: return msg("card|{0} of diamonds", rank);
    default: return msg("card|{0} of clubs", rank);
  }
}

std::string with_cards_in_words(std::string_view words) {
  std::string spoken(words);
  for (const Suit suit : all_suits) {
    if (words.find(symbol(suit)) == std::string_view::npos) continue;
    for (int rank = 0; rank < rank_count; ++rank) {
      const std::string sign = label(Card(suit, rank));
      for (std::size_t at = spoken.find(sign); at != std::string::npos;
           at = spoken.find(sign, at)) {
        spoken.replace(at, sign.size(), say(card_name(Card(suit, rank))));
      }
    }
  }
  return spoken;
}

Naming::Naming(PerSeat<std::string> names, Seat south)
    : outer_(std::exchange(window_voice().names, std::move(names))),
      outer_south_(std::exchange(turned_south(), south)) {}

Naming::~Naming() {
  window_voice().names = std::move(outer_);
  turned_south() = outer_south_;
}

Seat Naming::marked_as(Seat seat) {
  return left_of(Seat::south, places_between(turned_south(), seat));
}

}  // namespace tric::ui
