#pragma once

#include "engine/ai/policy/lanes.hpp"
#include "engine/cards/card_set.hpp"

namespace tric::ai {

inline constexpr std::size_t suit_count = all_suits.size();
// In lanes a suit is its number, and a contract without trumps has this one.
inline constexpr int no_suit = suit_count;

// Written out in full, so that the suits stay in registers.
#define TRIC_EACH_SUIT(suit) \
  _Pragma("GCC unroll 4") for (std::size_t suit = 0; (suit) < suit_count; ++(suit))

template <typename L>
TRIC_LANES L is_suit(L suits, std::size_t suit) {
  return is_none(suits ^ in_all<L>(static_cast<int>(suit)));
}

// A card in each lane.
template <typename L>
struct CardLanes {
  L suit;
  L bit;  // of its rank; 0 for no card

  TRIC_LANES static CardLanes of(Card card) {
    return {in_all<L>(static_cast<int>(card.suit())), in_all<L>(1 << card.rank())};
  }
  TRIC_LANES Card at(std::size_t lane) const {
    return {static_cast<Suit>(lane_of(suit, lane)), std::countr_zero(lane_of(bit, lane))};
  }
  TRIC_LANES void set(std::size_t lane, Card card) {
    set_lane(suit, lane, card.suit());
    set_lane(bit, lane, 1U << card.rank());
  }
  TRIC_LANES void take_where(L yes, const CardLanes& other) {
    suit = where(yes, other.suit, suit);
    bit = where(yes, other.bit, bit);
  }
  // The other ranks of its suit.
  TRIC_LANES L higher() const { return ~(bit + bit - 1) & static_cast<int>(CardSet::lane_mask); }
  TRIC_LANES L lower() const { return bit - 1; }
};

// A set of cards in each lane.
template <typename L>
struct SetLanes {
  std::array<L, suit_count> ranks;

  TRIC_LANES static SetLanes of(L suit, L some_ranks) {
    SetLanes set;
    TRIC_EACH_SUIT(each) set[each] = is_suit(suit, each) & some_ranks;
    return set;
  }
  TRIC_LANES static SetLanes of(L suit) { return of(suit, in_all<L>(CardSet::lane_mask)); }
  TRIC_LANES static SetLanes of(const CardLanes<L>& card) { return of(card.suit, card.bit); }

  TRIC_LANES CardSet at(std::size_t lane) const {
    std::uint64_t bits = 0;
    TRIC_EACH_SUIT(suit)
    bits |= std::uint64_t{lane_of(ranks[suit], lane)} << Card::lane_bits * suit;
    return CardSet(bits);
  }
  TRIC_LANES void set(std::size_t lane, CardSet cards) {
    TRIC_EACH_SUIT(suit) set_lane(ranks[suit], lane, cards.bits() >> Card::lane_bits * suit);
  }

  TRIC_LANES L& operator[](std::size_t suit) { return ranks[suit]; }
  TRIC_LANES const L& operator[](std::size_t suit) const { return ranks[suit]; }
  // The ranks that it has in any suit.
  TRIC_LANES L merged() const { return ranks[0] | ranks[1] | ranks[2] | ranks[3]; }
  TRIC_LANES L any() const { return is_some(merged()); }
  TRIC_LANES L several() const {
    L count{};
    TRIC_EACH_SUIT(suit) count += count_to_two(ranks[suit]);
    return is_less(in_all<L>(1), count);
  }
  TRIC_LANES L in(L suit) const { return (*this & of(suit)).merged(); }
  TRIC_LANES SetLanes only_where(L yes) const { return *this & SetLanes{{yes, yes, yes, yes}}; }

  TRIC_LANES SetLanes operator&(const SetLanes& other) const {
    return {{ranks[0] & other[0], ranks[1] & other[1], ranks[2] & other[2], ranks[3] & other[3]}};
  }
  TRIC_LANES SetLanes operator|(const SetLanes& other) const {
    return {{ranks[0] | other[0], ranks[1] | other[1], ranks[2] | other[2], ranks[3] | other[3]}};
  }
  TRIC_LANES SetLanes operator-(const SetLanes& other) const {
    return *this & SetLanes{{~other[0], ~other[1], ~other[2], ~other[3]}};
  }
  TRIC_LANES void operator|=(const SetLanes& other) { *this = *this | other; }
  TRIC_LANES void operator-=(const SetLanes& other) { *this = *this - other; }
};

}  // namespace tric::ai
