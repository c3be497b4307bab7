#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

#include "engine/solver/layout.hpp"

// Which card to try first. A small network scores each: the rows of its features are added up, the
// negative sums dropped, and the second half of the rest taken from the first. The order changes
// only how long a search takes, never its answer.
namespace tric::solving {

inline constexpr std::size_t hidden_units = 16;

class alignas(32) Row {
 public:
  int at(std::size_t unit) const { return unit < 8 ? plus_[unit] : minus_[unit - 8]; }
  void set(std::size_t unit, int weight) {
    auto& half = unit < 8 ? plus_ : minus_;  // in one expression, gcc 12's UBSan miscompiles it
    half[unit % 8] = static_cast<std::int16_t>(weight);
  }
  void operator+=(const Row& other) {
    plus_ += other.plus_;
    minus_ += other.minus_;
  }
  int score() const {
    Half sums = (plus_ > 0 ? plus_ : Half{}) - (minus_ > 0 ? minus_ : Half{});
    sums += __builtin_shufflevector(sums, sums, 4, 5, 6, 7, 4, 5, 6, 7);
    sums += __builtin_shufflevector(sums, sums, 2, 3, 2, 3, 4, 5, 6, 7);
    sums += __builtin_shufflevector(sums, sums, 1, 1, 2, 3, 4, 5, 6, 7);
    return sums[0];
  }

 private:
  // Eight units, in one SSE2 or NEON register.
  using Half = std::int16_t __attribute__((vector_size(16)));

  Half plus_{};
  Half minus_{};
};

// Where each feature's rows begin. "Own" is the hand whose turn it is; "next" and "last" follow it.
namespace feature {
inline constexpr int need = 0;
inline constexpr int spare = need + 8;
inline constexpr int masters = spare + 10;
inline constexpr int duty = masters + 3 * 4;
inline constexpr int suit_lengths = duty + 6;
inline constexpr int suit_tops = suit_lengths + 3 * 7;
inline constexpr int own_around = suit_tops + 27;
inline constexpr int next_around = own_around + 3 * 4;
inline constexpr int last_around = next_around + 4 * 4;
inline constexpr int run = last_around + 4 * 4;
inline constexpr int trump_lengths = run + 3 * 4;
inline constexpr int trump_tops = trump_lengths + 3 * 6;
inline constexpr int ruffs = trump_tops + 9;
inline constexpr int end = ruffs + 9;
inline constexpr int suit_bottoms = trump_lengths;  // No tricks has no use for the trumps' rows
}  // namespace feature

// One network for each kind of contract, place in the trick and place of solo.
using Network = std::array<Row, feature::end>;
inline constexpr std::size_t networks_a_kind = std::size_t{seat_count} * seat_count;
using Ordering = std::array<Network, all_kinds.size() * networks_a_kind>;

constexpr std::size_t network_index(Kind kind, int place, int solo) {
  return static_cast<std::size_t>(kind) * networks_a_kind +
         static_cast<std::size_t>(place * seat_count + solo);
}

// The built-in one. In a weights file it is a signed byte for each weight.
const Ordering& fitted_ordering();
// A weights file that has this ordering, and is otherwise the built-in one.
std::string weights_with(const Ordering& ordering);

// Tells `add` the features of a turn, of a suit in it, and of a card in that.
class Features {
 public:
  Features(Kind kind, const Layout& layout, const Played& played, int place)
      : kind_(kind),
        place_(place),
        left_(layout.left),
        played_(played),
        own_(layout.hand(place)),
        next_(layout.hand((place + 1) % seat_count)),
        last_(layout.hand((place + 2) % seat_count)),
        next_held_(next_ & ~played.all()),
        last_held_(last_ & ~played.all()) {}

  template <typename Add>
  void of_turn(int need, Add add) const {
    add(feature::need + std::min(need - 1, 7));
    add(feature::spare + std::min(left_ - need, 9));
    add(feature::masters + std::min(count(own_ & lane_tops), 3));
    add(feature::masters + 4 + std::min(count(next_held_ & lane_tops), 3));
    add(feature::masters + 8 + std::min(count(last_held_ & lane_tops), 3));
    if (place_ > 0) {
      const int follows = in_lane(own_, played_.led) != 0 ? 3 : 0;
      const bool third_void = in_lane(next_, played_.led) == 0;
      add(feature::duty + follows + (place_ == 1 ? int{third_void} : played_.winner));
    }
    if (kind_ != Kind::trumps) return;
    add(feature::trump_lengths + std::min(count(own_ & trump_lane), 5));
    add(feature::trump_lengths + 6 + std::min(count(next_held_ & trump_lane), 5));
    add(feature::trump_lengths + 12 + std::min(count(last_held_ & trump_lane), 5));
    add(feature::trump_tops + owners(0, 3));
  }

  template <typename Add>
  void of_suit(int lane, Add add) const {
    const Bits suit = lane_cards(lane);
    add(feature::suit_lengths + std::min(count(own_ & suit) - 1, 6));
    add(feature::suit_lengths + 7 + std::min(count(next_held_ & suit), 6));
    add(feature::suit_lengths + 14 + std::min(count(last_held_ & suit), 6));
    add(feature::suit_tops + owners(lane, 7));
    if (kind_ == Kind::no_tricks) {
      const int higher = std::max(count((own_ | next_ | last_) & suit) - 3, 0);
      add(feature::suit_bottoms + owners(lane + higher, 7));
    }
    if (kind_ != Kind::trumps) return;
    const auto ruffs = [suit](Bits hand) {
      return int{(hand & suit) == 0 && (hand & trump_lane) != 0};
    };
    add(feature::ruffs + (lane == 0 ? 4 : ruffs(next_held_) + 2 * ruffs(last_held_)));
  }

  // `run` is the cards that are as good as each other, from `top` down.
  template <typename Add>
  void of_card(int lane, Bits top, Bits run, Add add) const {
    const Bits above = top - (Bits{1} << lane);
    const Bits below = lane_cards(lane) & ~above & ~run;
    const auto around = [=](Bits hand, int most) {
      return 4 * std::min(count(hand & above), most) + std::min(count(hand & below), 3);
    };
    add(feature::own_around + around(own_, 2));
    add(feature::next_around + around(next_held_, 3));
    add(feature::last_around + around(last_held_, 3));
    const bool wins = place_ > 0 && played_.beaten_by(top, kind_);
    const bool lowest = (own_ & below) == 0;
    add(feature::run + 4 * std::min(count(run) - 1, 2) + 2 * int{wins} + int{lowest});
  }

 private:
  // Who holds each of a suit's `tops`, as the digits of a number in base 3.
  int owners(int lane, Bits tops) const {
    constexpr std::array<std::int8_t, 8> digits{0, 1, 3, 4, 9, 10, 12, 13};
    return digits[(next_ >> lane) & tops] + 2 * digits[(last_ >> lane) & tops];
  }

  Kind kind_;
  int place_;
  int left_;
  const Played& played_;
  Bits own_;
  Bits next_;
  Bits last_;
  Bits next_held_;  // without its card in this trick
  Bits last_held_;
};

}  // namespace tric::solving
