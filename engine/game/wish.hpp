#pragma once

#include <algorithm>
#include <span>

#include "engine/cards/card_set.hpp"
#include "engine/cards/seat.hpp"
#include "engine/text/text.hpp"

namespace tric {

// What a hand is to be like when it is dealt: how many cards it has of a suit, or of one card.
class Wish {
 public:
  static Wish length(Seat seat, Suit suit, int least, int most) {
    return {seat, CardSet::of(suit), least, most};
  }
  static Wish holds(Seat seat, Card card) { return {seat, {card}, 1, 1}; }
  static Wish lacks(Seat seat, Card card) { return {seat, {card}, 0, 0}; }

  Seat seat() const { return seat_; }
  CardSet cards() const { return cards_; }
  bool allows(int count) const { return count >= least_ && count <= most_; }
  bool met_by(const PerSeat<CardSet>& hands) const {
    return allows((hands[seat_] & cards_).size());
  }
  Text words() const;  // "West has no hearts"

  bool operator==(const Wish&) const = default;

 private:
  Wish(Seat seat, CardSet cards, int least, int most)
      : seat_(seat), cards_(cards), least_(least), most_(most) {}

  Seat seat_;
  CardSet cards_;
  int least_;
  int most_;
};

inline bool all_met(std::span<const Wish> wishes, const PerSeat<CardSet>& hands) {
  return std::ranges::all_of(wishes, [&](const Wish& wish) { return wish.met_by(hands); });
}

// "West holds the 2♥; East has no spades"
Text words_of(std::span<const Wish> wishes);

}  // namespace tric
