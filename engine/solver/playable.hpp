#pragma once

#include <climits>

#include "engine/solver/ordering.hpp"

namespace tric::solving {

// Rule 8, for the seat at `place`.
struct Playable {
  Bits legal = 0;
  Bits ranks = 0;    // those that decided what is legal
  Bits bridged = 0;  // `legal`, and a beaten card of this trick, which no longer parts two cards

  Playable(Kind kind, HouseRules rules, const Layout& layout, const Played& played, int place);
  // The highest of each run of cards that are as good as each other.
  Bits tops() const;
  Bits run(Bits top) const { return run_from(top, bridged) & legal; }
};

inline Playable::Playable(Kind kind, HouseRules rules, const Layout& layout, const Played& played,
                          int place)
    : legal(layout.hand(place)) {
  if (place > 0) {
    Bits due = legal & lane_cards(played.led);
    if (kind == Kind::trumps && due == 0 && !rules.contains(HouseRule::free_trumping)) {
      due = legal & trump_lane;
    }
    if (due != 0) legal = due;
    if (kind == Kind::trumps && rules.contains(HouseRule::overtrump) &&
        (played.best & trump_lane) != 0 && (legal & trump_lane) != 0) {
      ranks = down_to(played.best);
      if ((legal & ranks) != 0) legal &= ranks | ~trump_lane;
    }
  }
  bridged = legal | (place == 2 ? played.all() ^ played.best : 0);
}

inline Bits Playable::tops() const {
  const Bits starts = bridged & ~(bridged << 1U);
  return (starts | ((starts & ~legal) << 1U)) & legal;
}

// The cards of a turn, handed out best first.
class CardQueue {
 public:
  // `tops` are the cards to choose from.
  TRIC_INLINE void fill(const Network& network, const Features& features, const Playable& choice,
                        Bits tops, int need) {
    Row turn;
    features.of_turn(need, [&](int row) { turn += network[static_cast<std::size_t>(row)]; });
    while (tops != 0) {
      const int lane = lane_of(tops);
      Row suit = turn;
      features.of_suit(lane, [&](int row) { suit += network[static_cast<std::size_t>(row)]; });
      for (; (tops & lane_cards(lane)) != 0; tops &= tops - 1) {
        const Bits top = highest(tops);
        Row card = suit;
        features.of_card(lane, top, choice.run(top),
                         [&](int row) { card += network[static_cast<std::size_t>(row)]; });
        keys_[size_] = card.score() * 64 + std::countr_zero(top);
        best_ = std::max(best_, keys_[size_++]);
      }
    }
  }

  bool empty() const { return popped_ == size_; }
  Bits pop() {
    if (popped_++ > 0) {
      // Counted down from the last one, and unsigned, the keys that are used up come last.
      unsigned gap = UINT_MAX;
      for (std::size_t i = 0; i < size_; ++i) {
        gap = std::min(gap, static_cast<unsigned>(best_ - 1 - keys_[i]));
      }
      best_ -= 1 + static_cast<int>(gap);
    }
    return Bits{1} << (best_ & 63);
  }

 private:
  std::array<int, hand_size> keys_;
  std::size_t size_ = 0;
  std::size_t popped_ = 0;
  int best_ = INT_MIN;
};

}  // namespace tric::solving
