#pragma once

#include <algorithm>
#include <optional>

#include "engine/solver/layout.hpp"

// Tricks that one side is sure of, whatever the other does and under every house rule. Each
// function gives the ranks that its count rests on, or nothing if the count falls short.
namespace tric::solving {

// Tricks, and the ranks that make them sure.
struct Sure {
  int tricks = 0;
  Bits ranks = 0;
};

// A trump wins its trick unless a higher one falls on it, and each of those can fall only once. So
// the holder is sure of its surplus over `rivals` among any number of top trumps. Stops at
// `enough`.
inline Sure trump_surplus(Bits holder, Bits rivals, int enough) {
  holder &= trump_lane;
  rivals &= trump_lane;
  Sure sure{std::max(0, count(holder) - count(rivals)), 0};
  for (int held = 1; holder != 0 && sure.tricks < enough; ++held, holder &= holder - 1) {
    const Bits ranks = holder ^ (holder - 1);
    const int surplus = held - count(rivals & ranks);
    if (surplus > sure.tricks) sure = {surplus, ranks};
  }
  return sure;
}

// In each suit, the cards of `hand` that are above all the others.
constexpr Bits masters(Bits hand) { return run_from(lane_tops, hand); }

// Adds what the seat at `place` can cash from the top of one suit, until `sure` has `enough`. It
// may lead the suit `limit` times before somebody trumps.
inline void cash_suit(const Layout& layout, int place, int lane, int limit, int enough,
                      Sure& sure) {
  const int rounds = std::max(layout.length((place + 1) % seat_count, lane),
                              layout.length((place + 2) % seat_count, lane));
  const int top = std::countr_one(in_lane(layout.hand(place), lane));
  const int cashable = top >= rounds ? layout.length(place, lane) : top;
  const int cashed = std::max(0, std::min({cashable, limit, enough - sure.tricks}));
  sure.tricks += cashed;
  sure.ranks |= ((Bits{1} << std::min(cashed, rounds)) - 1) << lane;
}

// The same for all plain suits. Seats with more than `drawn` trumps must be able to follow.
template <Kind kind>
void cash_plain_suits(const Layout& layout, int place, int drawn, int enough, Sure& sure) {
  const int next = (place + 1) % seat_count;
  const int last = (place + 2) % seat_count;
  const bool next_trumps = kind == Kind::trumps && layout.length(next, 0) > drawn;
  const bool last_trumps = kind == Kind::trumps && layout.length(last, 0) > drawn;
  for (int lane = kind == Kind::trumps ? 16 : 0; lane < 64; lane += 16) {
    const int limit = std::min(next_trumps ? layout.length(next, lane) : rank_count,
                               last_trumps ? layout.length(last, lane) : rank_count);
    cash_suit(layout, place, lane, limit, enough, sure);
  }
}

// Whether the leader can put `partner` on lead with a plain master card.
template <Kind kind>
bool has_entry(const Layout& layout, int partner, Bits& ranks) {
  const int third = seat_count - partner;
  const bool third_trumps = kind == Kind::trumps && layout.length(third, 0) > 0;
  Bits tops = layout.hand(partner) & lane_tops & (kind == Kind::trumps ? ~trump_lane : all_lanes);
  for (; tops != 0; tops &= tops - 1) {
    const int lane = std::countr_zero(tops);
    if (layout.length(0, lane) > 0 && (!third_trumps || layout.length(third, lane) > 0)) {
      ranks |= highest(tops);
      return true;
    }
  }
  return false;
}

// What the leader's side can cash in plain suits, added to its `trumps`, which stay untouched.
template <Kind kind>
std::optional<Bits> cash_out(const Layout& layout, Sure trumps, int enough) {
  Sure sure = trumps;
  cash_plain_suits<kind>(layout, 0, 0, enough, sure);
  if (sure.tricks >= enough) return sure.ranks;
  if (layout.solo == 0) return std::nullopt;
  // The partner's suits are not the leader's, and it throws a winner only if it has nothing else.
  const int partner = seat_count - layout.solo;
  if (!has_entry<kind>(layout, partner, sure.ranks)) return std::nullopt;
  cash_plain_suits<kind>(layout, partner, 0, enough, sure);
  return sure.tricks >= enough ? std::optional(sure.ranks) : std::nullopt;
}

// The leader draws trumps with its masters, and then cashes the plain suits.
inline std::optional<Bits> draw_and_cash(const Layout& layout, Bits rivals, int enough) {
  const int longest = std::max(layout.length(1, 0), layout.length(2, 0));
  const int drawn = std::min(std::countr_one(layout.hands[0]), longest);
  if (drawn == 0) return std::nullopt;
  int rivals_left = 0;
  for (int place = 1; place < seat_count; ++place) {
    if ((layout.hand(place) & rivals) != 0) {
      rivals_left += std::max(0, layout.length(place, 0) - drawn);
    }
  }
  Sure sure{std::max(drawn, layout.length(0, 0) - rivals_left), (Bits{1} << drawn) - 1};
  const Sure surplus = trump_surplus(layout.hands[0], rivals, enough);
  if (surplus.tricks > sure.tricks) sure = {surplus.tricks, sure.ranks | surplus.ranks};
  cash_plain_suits<Kind::trumps>(layout, 0, drawn, enough, sure);
  return sure.tricks >= enough ? std::optional(sure.ranks) : std::nullopt;
}

// No trump, with solo not on lead: the pair run out of the suits in which solo has no master.
inline std::optional<Bits> outlasts(const Layout& layout, int need) {
  const Bits hand = layout.hand(layout.solo);
  const int partner = seat_count - layout.solo;
  int kept = layout.left;
  for (Bits open = ~hand & lane_tops; open != 0; open &= open - 1) {
    const int lane = std::countr_zero(open);
    kept -= std::max(layout.length(0, lane), layout.length(partner, lane));
  }
  const Bits stoppers = hand & lane_tops;
  if (kept < std::max(need, count(stoppers))) return std::nullopt;
  const Bits top = masters(hand);
  if (count(top) < need) return std::nullopt;
  return count(stoppers) >= need ? stoppers : top;
}

inline std::optional<Proof> settle_with_trumps(const Layout& layout, int need, int pair_need) {
  const Bits solo = layout.hand(layout.solo);
  const Bits next = layout.hand((layout.solo + 1) % seat_count);
  const Bits last = layout.hand((layout.solo + 2) % seat_count);
  const Sure alone = trump_surplus(solo, next | last, need);
  if (alone.tricks >= need) return Proof{true, alone.ranks};
  // Must-trump can make the pair's trumps fall together, so only one hand's count.
  Sure pair = trump_surplus(next, solo, pair_need);
  if (pair.tricks < pair_need) {
    const Sure other = trump_surplus(last, solo, pair_need);
    if (other.tricks > pair.tricks) pair = other;
  }
  if (pair.tricks >= pair_need) return Proof{false, pair.ranks};

  const bool leads = layout.solo == 0;
  const int enough = leads ? need : pair_need;
  std::optional<Bits> ranks = cash_out<Kind::trumps>(layout, leads ? alone : pair, enough);
  if (!ranks) ranks = draw_and_cash(layout, leads ? next | last : solo, enough);
  return ranks ? std::optional(Proof{leads, *ranks}) : std::nullopt;
}

// Whether solo gets `need` good tricks, from 1 to all that are left, if counting can tell.
template <Kind kind>
std::optional<Proof> settle(const Layout& layout, int need) {
  static_assert(kind != Kind::no_tricks);
  const int pair_need = layout.left - need + 1;
  const bool leads = layout.solo == 0;
  if constexpr (kind == Kind::trumps) {
    return settle_with_trumps(layout, need, pair_need);
  } else {
    if (const auto ranks = cash_out<kind>(layout, {}, leads ? need : pair_need)) {
      return Proof{leads, *ranks};
    }
    if (const auto ranks = leads ? std::nullopt : outlasts(layout, need))
      return Proof{true, *ranks};
  }
  return std::nullopt;
}

}  // namespace tric::solving
