#pragma once

#include <optional>

#include "engine/game/player_view.hpp"

namespace tric::ideas {

// Two moves, and all that the seat can see or count about them. Nothing in it comes from a search.
struct Dilemma {
  // `possible` is the unseen cards that each opponent may hold. The view must outlive it.
  Dilemma(const PlayerView& seen, const PerSeat<CardSet>& possible, const Move& better,
          const Move& worse);

  const PlayerView& view;
  Move best;
  Move other;
  CardSet hand;
  CardSet unseen;
  PerSeat<CardSet> may_hold;
  CardSet live;        // the unseen cards that either opponent may hold
  CardSet trump_suit;  // all thirteen; none without trumps, or before the call
  Trick trick;

  bool is_trump(Card card) const { return trump_suit.contains(card); }
  bool holds_trump() const { return (hand & trump_suit).any(); }
  bool trumps_are_live() const { return (live & trump_suit).any(); }
  CardSet unseen_above(Card card) const { return unseen & CardSet::above(card); }
  bool is_top(Card card) const { return unseen_above(card).empty(); }
  // Stricter than not being top: an opponent may really hold a higher card.
  bool can_be_topped(Card card) const { return (live & CardSet::above(card)).any(); }
  // Whether it wins the trick as it stands, which needs a card on the table.
  bool beats_table(Card card) const;
  bool plays_last() const { return trick.size == seat_count - 1; }

  // An opponent who is known to have none of a suit of which some are unseen.
  std::optional<Seat> void_in(Suit suit) const;
  // An opponent who is known to have none of a plain suit, and may hold a trump.
  std::optional<Seat> ruffer_of(Suit suit) const;
  // The highest card of the suit in hand that is not top, if few cards stand over it.
  std::optional<Card> near_winner(Suit suit) const;
};

// The most unseen cards that may stand over a card that is still nearly a winner.
inline constexpr int few_cards = 3;

}  // namespace tric::ideas
