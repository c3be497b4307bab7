#pragma once

#include <cstdint>

#include "engine/ai/policy/lanes.hpp"
#include "engine/rules/trick.hpp"

// Calls and card play by rules of thumb: how the novice plays, and how the expert allows that
// others may.
namespace tric::ai {

constexpr int rank_sum(CardSet cards) {
  int total = 0;
  for (const Card card : cards) total += card.rank();
  return total;
}

// By how many ranks, in all, the cards are above the average.
constexpr int height_of(CardSet hand) { return rank_sum(hand) - ace / 2 * hand.size(); }

// A suit rates 100 a card. The other two contracts rate like a suit of a third of the hand on
// average cards, and like one card more on very high or very low ones.
constexpr int rate_call(Contract contract, CardSet hand) {
  if (has_trumps(contract)) {
    const CardSet suit = hand & trumps(contract);
    return 100 * suit.size() + rank_sum(suit);
  }
  return 100 * hand.size() / 3 + (contract == Contract::no_trump ? 7 : -7) * height_of(hand);
}

// The best rated of the `open` contracts, of which there must be one.
constexpr Contract thumb_call(CardSet hand, ContractSet open) {
  Contract best = open.first();
  for (const Contract contract : all_contracts) {
    if (open.contains(contract) && rate_call(contract, hand) > rate_call(best, hand))
      best = contract;
  }
  return best;
}

enum class Thumb : std::uint8_t {
  lead_winner,
  lead_long_suit,
  win_cheaply,
  trump_low,
  take_with_top,
  spare_card,
  lead_lowest,
  shed_high,
  duck_high,
  win_high,
  play_low,
};

struct ThumbRating {
  int rating = 0;  // the highest is played
  Thumb rule = Thumb::spare_card;
};

// What a plain player counts in the suit of a card: plain numbers, or lanes of them.
template <typename L>
struct SuitCount {
  L is_top;  // yes if no unseen card is higher
  L any_unseen;
  L lower_unseen;
  L held;
};

// What a plain player notices before playing a card.
struct Glance {
  Contract contract = Contract::spades;
  CardSet hand;
  CardSet unseen;
  CardSet trumped;  // the suits that an opponent has trumped, and may again
  Trick trick;

  template <typename L>
  struct Rated {
    L rating;
    L rule;
  };

  constexpr bool is_top(Card card) const { return (unseen & CardSet::above(card)).empty(); }
  constexpr bool takes_lead(Card card) const { return beats(card, trick.best(contract), contract); }
  constexpr bool is_last() const { return trick.size == seat_count - 1; }
  ThumbRating rate(Card card) const {
    const Rated<int> found =
        rate<int>(card, {-int{is_top(card)}, -int{unseen.in(card.suit()).any()},
                         (unseen & CardSet::below(card)).size(), hand.in(card.suit()).size()});
    return {found.rating, static_cast<Thumb>(found.rule)};
  }
  // For other hands at the same point.
  template <typename L>
  TRIC_LANES Rated<L> rate(Card card, const SuitCount<L>& suit) const {
    return contract == Contract::no_tricks ? rate_to_lose(card, suit) : rate_to_win(card, suit);
  }

 private:
  template <typename L>
  TRIC_LANES static Rated<L> by(Thumb rule, int rating, L more = L{}) {
    return {in_all<L>(rating) + more, in_all<L>(static_cast<int>(rule))};
  }
  template <typename L>
  TRIC_LANES static Rated<L> either(L yes, const Rated<L>& then, const Rated<L>& otherwise) {
    return {where(yes, then.rating, otherwise.rating), where(yes, then.rule, otherwise.rule)};
  }

  template <typename L>
  TRIC_LANES Rated<L> rate_to_win(Card card, const SuitCount<L>& suit) const {
    const bool trump = trumps(contract).contains(card);
    const int rank = card.rank();
    const L safe = trumped.contains(card) ? L{} : suit.is_top;
    if (trick.empty()) {
      const L drawing = trump ? (suit.any_unseen & 50) - 25 : L{};
      return either(safe, by(Thumb::lead_winner, 500 + rank, drawing),
                    by(Thumb::lead_long_suit, -rank, 20 * suit.held));
    }
    const Rated<L> spare = by(Thumb::spare_card, -rank - (trump ? 40 : 0), -(suit.is_top & 20));
    if (!takes_lead(card)) return spare;
    if (is_last()) return by<L>(Thumb::win_cheaply, 500 - rank);
    if (card.suit() != trick.led()) return by<L>(Thumb::trump_low, 500 - rank);
    return either(safe, by<L>(Thumb::take_with_top, 500 - rank), spare);
  }

  template <typename L>
  TRIC_LANES Rated<L> rate_to_lose(Card card, const SuitCount<L>& suit) const {
    const int rank = card.rank();
    if (trick.empty()) {
      return by(Thumb::lead_lowest, -rank, -(20 * suit.lower_unseen) - (suit.is_top & 500));
    }
    if (card.suit() != trick.led()) return by<L>(Thumb::shed_high, rank);
    if (!takes_lead(card)) return by<L>(Thumb::duck_high, 500 + rank);
    return is_last() ? by<L>(Thumb::win_high, rank) : by<L>(Thumb::play_low, -rank);
  }
};

}  // namespace tric::ai
