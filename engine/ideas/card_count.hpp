#pragma once

#include "engine/game/player_view.hpp"

namespace tric {

// What a careful player keeps in their head: the cards that are out, and who has shown a void.
struct CardCount {
  explicit CardCount(const PlayerView& view);

  CardSet hand;
  Trick trick;          // the one that is being played
  CardSet trump_cards;  // all thirteen, or none
  // The cards that an opponent may hold. Some may really lie in the kitty or among the discards.
  CardSet out;
  // What each seat's cards have shown it not to hold, by the duty to follow suit or to trump.
  PerSeat<CardSet> lacks;

  int higher_out(Card card) const { return (out & CardSet::above(card)).size(); }
  int lower_out(Card card) const { return (out & CardSet::below(card)).size(); }
  int trumps_out() const { return (out & trump_cards).size(); }
  // The cards of the hand that have no higher card out.
  CardSet tops() const;

  bool has_shown_void(Seat seat, Suit suit) const {
    return lacks[seat].contains(CardSet::of(suit));
  }
  // These two are for an opponent, and also count a suit of which nothing is out.
  bool may_follow(Seat seat, Suit suit) const { return (out - lacks[seat]).in(suit).any(); }
  bool may_trump(Seat seat, Suit suit) const {
    return !may_follow(seat, suit) && ((out & trump_cards) - lacks[seat]).any();
  }
};

}  // namespace tric
