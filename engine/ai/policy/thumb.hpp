#pragma once

#include <cstdint>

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

// What a plain player notices before playing a card.
struct Glance {
  Contract contract = Contract::spades;
  CardSet hand;
  CardSet unseen;
  CardSet trumped;  // the suits that an opponent has trumped, and may again
  Trick trick;

  constexpr bool is_top(Card card) const { return (unseen & CardSet::above(card)).empty(); }
  constexpr bool takes_lead(Card card) const { return beats(card, trick.best(contract), contract); }
  constexpr bool is_last() const { return trick.size == seat_count - 1; }
  constexpr ThumbRating rate(Card card) const {
    return contract == Contract::no_tricks ? rate_to_lose(card) : rate_to_win(card);
  }

 private:
  constexpr ThumbRating rate_to_win(Card card) const {
    const bool trump = trumps(contract).contains(card);
    const bool safe = is_top(card) && !trumped.contains(card);
    if (trick.empty()) {
      if (!safe) return {20 * hand.in(card.suit()).size() - card.rank(), Thumb::lead_long_suit};
      const int drawing = unseen.in(card.suit()).any() ? 25 : -25;
      return {500 + (trump ? drawing : 0) + card.rank(), Thumb::lead_winner};
    }
    if (takes_lead(card)) {
      if (is_last()) return {500 - card.rank(), Thumb::win_cheaply};
      if (card.suit() != trick.led()) return {500 - card.rank(), Thumb::trump_low};
      if (safe) return {500 - card.rank(), Thumb::take_with_top};
    }
    return {-card.rank() - (trump ? 40 : 0) - (is_top(card) ? 20 : 0), Thumb::spare_card};
  }

  constexpr ThumbRating rate_to_lose(Card card) const {
    if (trick.empty()) {
      const int lower = (unseen & CardSet::below(card)).size();
      return {-20 * lower - card.rank() - (is_top(card) ? 500 : 0), Thumb::lead_lowest};
    }
    if (card.suit() != trick.led()) return {card.rank(), Thumb::shed_high};
    if (!takes_lead(card)) return {500 + card.rank(), Thumb::duck_high};
    if (is_last()) return {card.rank(), Thumb::win_high};
    return {-card.rank(), Thumb::play_low};
  }
};

}  // namespace tric::ai
