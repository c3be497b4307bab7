#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "engine/cards/fast_path.hpp"
#include "engine/game/card_play.hpp"

// For the steps of a recursive TRIC_FAST_PATH function, which the compiler would otherwise leave
// as calls to their slower forms.
#define TRIC_INLINE [[gnu::always_inline, gnu::flatten]] inline
// For such functions that call each other, which would otherwise be copied into each other too.
#define TRIC_APART [[gnu::noinline]] TRIC_FAST_PATH

// The inside of the solver. Nothing here is a promise to users of the library.
namespace tric::solving {

// Cards by relative rank. Each suit has a lane of 16 bits, trumps first, and the highest card still
// in play is the lowest bit of its lane: carries and borrows then work on all four suits at once.
using Bits = std::uint64_t;

inline constexpr int suit_count = 4;
inline constexpr Bits lane_tops = 0x0001'0001'0001'0001;
inline constexpr Bits trump_lane = CardSet::lane_mask;
inline constexpr Bits all_lanes = trump_lane * lane_tops;

constexpr int count(Bits cards) { return std::popcount(cards); }
constexpr Bits highest(Bits cards) { return cards & (~cards + 1); }
// A lane is named by its shift: 0, 16, 32 or 48.
constexpr int lane_of(Bits card) { return std::countr_zero(card) & 48; }
constexpr Bits lane_cards(int lane) { return trump_lane << lane; }
constexpr Bits in_lane(Bits cards, int lane) { return (cards >> lane) & trump_lane; }
// One card, and all above it in its suit.
constexpr Bits down_to(Bits card) { return (card << 1U) - (Bits{1} << lane_of(card)); }
// The same for any number of cards.
constexpr Bits down_to_all(Bits cards) {
  cards |= (cards >> 1U) & all_lanes;
  cards |= (cards >> 2U) & all_lanes;
  cards |= (cards >> 4U) & (0x01ff * lane_tops);
  return cards | ((cards >> 8U) & (0x001f * lane_tops));
}
// The cards of `hand` that follow on from `top` without a gap.
constexpr Bits run_from(Bits top, Bits hand) { return hand & ~(hand + top); }

// Of contract.
enum class Kind : std::uint8_t { trumps, no_trump, no_tricks };
inline constexpr std::array all_kinds{Kind::trumps, Kind::no_trump, Kind::no_tricks};

// The start of a trick. One seat, "solo", plays against the other two. A trick is "good" if solo
// takes it or, in No tricks, if solo does not.
struct Layout {
  std::array<Bits, seat_count> hands{};  // by place in the trick: the leader's first
  Bits lengths = 0;                      // in each lane, four bits for each place
  int solo = 0;                          // its place
  int left = 0;                          // tricks to play

  constexpr Bits hand(int place) const { return hands[static_cast<std::size_t>(place)]; }
  constexpr int length(int place, int lane) const {
    return static_cast<int>((lengths >> (lane + 4 * place)) & 15U);
  }
};

// The cards played to the trick so far. They stay in the layout's hands until it is complete.
struct Played {
  std::array<Bits, seat_count> cards{};
  Bits best = 0;
  int winner = 0;  // the place of `best`
  int led = 0;     // a lane

  constexpr Bits card(int place) const { return cards[static_cast<std::size_t>(place)]; }
  constexpr Bits all() const { return cards[0] | cards[1] | cards[2]; }
  constexpr bool beaten_by(Bits card, Kind kind) const {
    const Bits suits = lane_cards(led) | (kind == Kind::trumps ? trump_lane : 0);
    return (card & suits & (best - 1)) != 0;
  }
  constexpr Played with(Bits card, int place, Kind kind) const {
    if (place == 0) return {{card, 0, 0}, card, 0, lane_of(card)};
    const bool wins = beaten_by(card, kind);
    return {{cards[0], place == 1 ? card : cards[1], place == 2 ? card : 0},
            wins ? card : best,
            wins ? place : winner,
            led};
  }
};

// Any point in the play.
struct Node {
  Kind kind = Kind::trumps;
  HouseRules rules;  // only those that matter to its play
  Layout layout;
  Played played;
  int place = 0;  // whose turn it is
};

Node node_of(const CardPlay& play, Seat solo);

// An answer to "can solo get so many good tricks?". It holds for every layout that has the same
// suit lengths, and the same owners for `ranks`: in each suit, some number of its top cards.
struct Proof {
  bool reached = false;
  Bits ranks = 0;
};

// Closes the gaps that a complete trick leaves, and opens them again.
class Gaps {
 public:
  constexpr explicit Gaps(Bits cards) {
    for (Bits& from : from_) {
      const Bits card = highest(cards);
      from = lane_cards(lane_of(card)) & ~(card - 1);
      cards ^= card;
    }
  }
  // `cards` must not hold the trick's own.
  constexpr Bits close(Bits cards) const {
    for (auto from = from_.rbegin(); from != from_.rend(); ++from) cards -= (cards & *from) >> 1U;
    return cards;
  }
  // From the ranks of a proof after the trick, to the same cards' ranks before it.
  constexpr Bits open(Bits ranks) const {
    for (const Bits from : from_) ranks |= (ranks & from) << 1U;
    return ranks;
  }

 private:
  std::array<Bits, seat_count> from_{};  // each card, and all below it in its suit
};

// The start of the next trick.
constexpr Bits lengths_after(const Layout& layout, const Played& played) {
  return layout.lengths - (Bits{0x001} << played.led) - (Bits{0x010} << lane_of(played.cards[1])) -
         (Bits{0x100} << lane_of(played.cards[2]));
}
// The same lengths, with the seat at `place` first.
constexpr Bits lengths_from(Bits lengths, int place) {
  const Bits wrapping = lengths & ((lane_tops << (4 * place)) - lane_tops);
  return ((lengths ^ wrapping) >> (4 * place)) | (wrapping << (12 - 4 * place));
}

// The same cards, with the seat at `place` on lead.
constexpr Layout led_by(const Layout& layout, int place) {
  const auto& [first, second, third] = layout.hands;
  const std::array<Bits, 5> round{first, second, third, first, second};
  const auto leader = static_cast<unsigned>(place);
  const int solo = layout.solo - place;
  return {{round[leader], round[leader + 1], round[leader + 2]},
          lengths_from(layout.lengths, place),
          solo < 0 ? solo + seat_count : solo,
          layout.left};
}

// The start of the next trick.
constexpr Layout after(const Layout& layout, const Played& played, const Gaps& gaps, int leader) {
  return led_by({{gaps.close(layout.hands[0] ^ played.cards[0]),
                  gaps.close(layout.hands[1] ^ played.cards[1]),
                  gaps.close(layout.hands[2] ^ played.cards[2])},
                 lengths_after(layout, played),
                 layout.solo,
                 layout.left - 1},
                leader);
}

}  // namespace tric::solving
