#pragma once

#include <utility>

#include "engine/ideas/triggers.hpp"

namespace tric::ideas {

// What the triggers of the play share: the better card, its rival, and the claims so far.
class TwoCards {
 public:
  explicit TwoCards(const Dilemma& dilemma)
      : d_(dilemma), card_(dilemma.best.card()), rival_(dilemma.other.card()) {}

 protected:
  Suit suit() const { return card_.suit(); }
  CardSet own_suit() const { return CardSet::of(suit()); }
  CardSet rival_suit() const { return CardSet::of(rival_.suit()); }
  bool same_suit() const { return suit() == rival_.suit(); }
  bool rival_is_higher() const { return CardSet::above(card_).contains(rival_); }
  bool rival_is_lower() const { return CardSet::below(card_).contains(rival_); }
  // Whether the card's suit will run out before the opponents' does, and no later than the rival's.
  bool suit_is_short() const {
    const int length = d_.hand.in(suit()).size();
    return !same_suit() && length <= 3 && length < d_.live.in(suit()).size() &&
           (length <= d_.hand.in(rival_.suit()).size() || d_.is_trump(rival_));
  }
  // These two need a card on the table.
  Card table() const { return d_.trick.best(*d_.view.contract); }
  Seat next_seat() const { return left_of(d_.view.seat); }

  Claims all_claims() {
    claims_.insert(claims_.end(), broad_.begin(), broad_.end());
    return std::move(claims_);
  }

  const Dilemma& d_;
  Card card_;
  Card rival_;
  Claims claims_;
  Claims broad_;  // about the whole hand, so they come last
};

}  // namespace tric::ideas
