#pragma once

#include <algorithm>
#include <optional>

#include "engine/solver/layout.hpp"

// No tricks: what counting alone can tell.
namespace tric::solving {

// With solo not on lead: it can get under every card that may ever be led. That is so if, in each
// suit, its nth lowest card is below the nth lowest of the other two hands together. This gives the
// cards that it needs for that.
inline std::optional<Bits> ducks_all(const Layout& layout) {
  const int partner = seat_count - layout.solo;
  Bits cards = 0;
  for (int lane = 0; lane < 64; lane += 16) {
    Bits own = in_lane(layout.hand(layout.solo), lane);
    Bits others = in_lane(layout.hands[0] | layout.hand(partner), lane);
    int rounds = std::max(layout.length(0, lane), layout.length(partner, lane));
    for (; rounds > 0 && own != 0; --rounds) {
      if (own < others) return std::nullopt;
      cards |= std::bit_floor(own) << lane;
      own ^= std::bit_floor(own);
      others ^= std::bit_floor(others);
    }
  }
  return cards;
}

// With solo on lead: each of the others can get under every card that it leads.
inline bool stuck_on_lead(const Layout& layout) {
  for (int lane = 0; lane < 64; lane += 16) {
    for (int place = 1; place < seat_count; ++place) {
      Bits own = in_lane(layout.hands[0], lane);
      Bits other = in_lane(layout.hand(place), lane);
      for (; own != 0 && other != 0; own ^= std::bit_floor(own), other ^= std::bit_floor(other)) {
        if (own > other) return false;
      }
    }
  }
  return true;
}

// An exit is a card of solo's below all that the seat at `place` holds in its suit. It loses a
// trick so long as that seat can follow. Solo leads one whenever it is put on lead, so between two
// good tricks that seat gets at most one chance to throw such a suit away, and only if its partner
// has had the lead. This gives the fewest exits that are sure to make `need` good tricks.
inline std::optional<Bits> sure_exits(const Layout& layout, int place, int need) {
  const Bits held = down_to_all(layout.hand(place));
  const Bits under = layout.hand(layout.solo) & ~held & ((held & lane_tops) * trump_lane);
  if (count(under) < need) return std::nullopt;

  const int partner = seat_count - layout.solo - place;
  // For each suit with exits: 64 for each card that can be thrown before one is lost, its lane,
  // and their number.
  std::array<int, suit_count> suits{};
  int follows = hand_size;  // the tricks that solo must take before any card is thrown
  int most_throws = int{partner == 0};
  for (int lane = 0; lane < 64; lane += 16) {
    const int length = layout.length(place, lane);
    const int exits = std::min({count(in_lane(under, lane)), length, need});
    const int spare = length - exits;
    suits[static_cast<std::size_t>(lane / 16)] = exits > 0 ? spare * 64 + lane + exits : -1;
    follows = std::min(follows, layout.length(partner, lane) > length ? spare : hand_size);
    most_throws += std::min(exits, layout.length(partner, lane));
  }
  // Solo keeps its safest exits for last, so they are counted from the last good trick back.
  Bits exits = 0;
  const auto count_safest = [&] {
    const int suit = std::max({suits[0], suits[1], suits[2], suits[3]});
    if (suit < 0) return -1;
    const int lane = suit & 48;
    exits |= std::bit_floor(under & ~exits & lane_cards(lane));
    suits[static_cast<std::size_t>(lane / 16)] = (suit & 15) > 1 ? suit - 1 : -1;
    return suit / 64;
  };
  const int calm = follows + int{layout.solo == 0};
  if (place == 0 && calm == 0) {
    // Its own lead is no throw, but may draw the safest.
    if (count_safest() < 0) return std::nullopt;
    --need;
  }
  for (int thrown = need - calm; need > 0; --need, --thrown) {
    const int spare = count_safest();
    const bool loses_one = spare < thrown && thrown <= most_throws;
    if (spare < 0 || (loses_one && count_safest() < 0)) return std::nullopt;
  }
  return exits;
}

}  // namespace tric::solving
