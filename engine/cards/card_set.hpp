#pragma once

#include <bit>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <vector>

#include "engine/cards/card.hpp"
#include "engine/cards/nth_bit.hpp"

namespace tric {

// Any set of cards, as one 64-bit mask. Iteration goes from the 2 of spades to the ace of clubs.
class CardSet {
 public:
  static constexpr std::uint64_t lane_mask = (1U << rank_count) - 1;

  class Iterator {
   public:
    constexpr explicit Iterator(std::uint64_t rest) : rest_(rest) {}
    constexpr Card operator*() const { return Card::from_index(std::countr_zero(rest_)); }
    constexpr Iterator& operator++() {
      rest_ &= rest_ - 1;
      return *this;
    }
    constexpr bool operator==(const Iterator&) const = default;

   private:
    std::uint64_t rest_;
  };

  constexpr CardSet() = default;
  constexpr explicit CardSet(std::uint64_t bits) : bits_(bits) {}
  constexpr CardSet(std::initializer_list<Card> cards) {
    for (const Card card : cards) add(card);
  }

  static constexpr CardSet pack() { return CardSet(lane_mask * 0x0001'0001'0001'0001); }
  static constexpr CardSet of(Card card) { return CardSet(std::uint64_t{1} << card.index()); }
  static constexpr CardSet of(Suit suit) { return CardSet(lane_mask << Card(suit, 0).index()); }
  // The higher, or the lower, cards of the same suit.
  static constexpr CardSet above(Card card) {
    return of(card.suit()) - CardSet((std::uint64_t{2} << card.index()) - 1);
  }
  static constexpr CardSet below(Card card) {
    return of(card.suit()) & CardSet(of(card).bits_ - 1);
  }

  constexpr std::uint64_t bits() const { return bits_; }
  constexpr unsigned lane(Suit suit) const {
    return static_cast<unsigned>((bits_ >> Card(suit, 0).index()) & lane_mask);
  }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr bool any() const { return bits_ != 0; }
  constexpr int size() const { return std::popcount(bits_); }
  constexpr bool contains(Card card) const { return ((bits_ >> card.index()) & 1U) != 0; }
  constexpr bool contains(CardSet cards) const { return (cards - *this).empty(); }
  constexpr CardSet in(Suit suit) const { return *this & of(suit); }

  // These three need a set that has such a card. Within one suit, first is lowest, last highest.
  constexpr Card first() const { return Card::from_index(std::countr_zero(bits_)); }
  constexpr Card last() const { return Card::from_index(63 - std::countl_zero(bits_)); }
  constexpr Card nth(int n) const { return Card::from_index(nth_bit(bits_, n)); }

  constexpr void add(Card card) { bits_ |= of(card).bits_; }
  constexpr void remove(Card card) { bits_ &= ~of(card).bits_; }

  constexpr CardSet operator|(CardSet other) const { return CardSet(bits_ | other.bits_); }
  constexpr CardSet operator&(CardSet other) const { return CardSet(bits_ & other.bits_); }
  constexpr CardSet operator^(CardSet other) const { return CardSet(bits_ ^ other.bits_); }
  constexpr CardSet operator-(CardSet other) const { return CardSet(bits_ & ~other.bits_); }
  constexpr CardSet& operator|=(CardSet other) { return *this = *this | other; }
  constexpr CardSet& operator&=(CardSet other) { return *this = *this & other; }
  constexpr CardSet& operator^=(CardSet other) { return *this = *this ^ other; }
  constexpr CardSet& operator-=(CardSet other) { return *this = *this - other; }
  constexpr bool operator==(const CardSet&) const = default;

  constexpr Iterator begin() const { return Iterator(bits_); }
  static constexpr Iterator end() { return Iterator(0); }

 private:
  std::uint64_t bits_ = 0;
};

// As people hold them: spades, hearts, diamonds, clubs, each from the ace down.
std::vector<Card> sorted(CardSet cards);
std::string to_string(CardSet cards);  // "AS TH 4H"

}  // namespace tric
