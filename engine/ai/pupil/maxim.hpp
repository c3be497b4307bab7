#pragma once

#include <optional>
#include <span>

#include "engine/ai/pupil/card_count.hpp"
#include "engine/game/idea.hpp"

// The pupil's maxims: the plain rules of the lessons. Each kind of decision has a list of them, and
// the first that applies decides. A maxim that no lesson states does not belong here.
namespace tric::pupil {

// A decision as the pupil meets it. A discard is four of them, one card at a time.
struct Situation : CardCount {
  explicit Situation(const PlayerView& seen)
      : CardCount(seen), view(seen), trick(seen.tricks().back()), choice(seen.legal.cards) {}

  const PlayerView& view;
  Trick trick;
  CardSet choice;

  CardSet plain() const { return choice - trump_cards; }
  CardSet suit_of(Card card) const { return hand.in(card.suit()); }
  int length(Card card) const { return suit_of(card).size(); }
  int suit_out(Card card) const { return out.in(card.suit()).size(); }
  bool is_top(Card card) const { return higher_out(card) == 0; }
  bool suit_has_top(Card card) const { return is_top(suit_of(card).last()); }
  bool both_may_follow(Card lead) const {
    return may_follow(left_of(view.seat), lead.suit()) &&
           may_follow(right_of(view.seat), lead.suit());
  }
  // The small cards beside the best of the card's suit, less the higher cards that are out.
  int spare_guards(Card card) const { return length(card) - 1 - higher_out(suit_of(card).last()); }

  // These need a card on the table.
  Card card_to_beat() const { return trick.best(*view.contract); }
  bool follows_suit() const { return hand.in(trick.led()).any(); }
  CardSet winners() const;
  // Whether the player still to come, if there is one, can't follow suit.
  bool has_last_word() const {
    return trick.size == seat_count - 1 || !may_follow(left_of(view.seat), trick.led());
  }

  // Playing the card, handing it back or discarding it, as the phase has it.
  Move use(Card card) const;
  // "Hearts: you hold 5, with 3 out."
  Text suit_count(Card card) const;
};

struct Advice {
  Move move;
  Text why;  // the fact that was counted, and what follows from it
};
using MaybeAdvice = std::optional<Advice>;

struct Maxim {
  Idea idea;
  MaybeAdvice (*advise)(const Situation&);
};
using Maxims = std::span<const Maxim>;

Maxims calling();
Maxims giving();
Maxims discarding_with_trumps();
Maxims throwing();
Maxims leading();
Maxims following_suit();
Maxims leading_in_no_tricks();
Maxims following_in_no_tricks();
Maxims discarding_in_no_tricks();

// Of the `cards` that `fit`, the one with the greatest `merit`; of equals, the lowest.
template <typename Fits, typename Merit>
std::optional<Card> pick(CardSet cards, Fits fits, Merit merit) {
  std::optional<Card> best;
  for (const Card card : cards) {
    if (!fits(card)) continue;
    if (!best || merit(card) > merit(*best) ||
        (merit(card) == merit(*best) && card.rank() < best->rank())) {
      best = card;
    }
  }
  return best;
}

template <typename Fits>
std::optional<Card> lowest(CardSet cards, Fits fits) {
  return pick(cards, fits, [](Card) { return 0; });
}

inline bool any_card(Card /*card*/) { return true; }

}  // namespace tric::pupil
