#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "engine/ai/policy/imagined_round.hpp"

// What the policy sees of a choice: about two dozen small facts, all known to the seat that moves.
// Each fact picks one row of weights. After a change here, run `tric fit`.
namespace tric::ai {

// A block of rows, one for each combination of some small numbers. Larger numbers count as the
// last.
template <int... Sizes>
struct Feature {
  int first = 0;

  constexpr int end() const { return first + (Sizes * ...); }
  template <typename... Values>
  constexpr std::size_t operator()(Values... values) const {
    unsigned index = 0;
    ((index = index * Sizes + std::min(static_cast<unsigned>(values), unsigned{Sizes - 1})), ...);
    return static_cast<std::size_t>(first) + index;
  }
};

namespace feature {

// Of the whole situation.
inline constexpr Feature<3, 4> role_and_step{0};
inline constexpr Feature<11> stage{role_and_step.end()};
inline constexpr Feature<2, 2> house_rules{stage.end()};
inline constexpr Feature<3, 5, 5> exchanged{house_rules.end()};
inline constexpr Feature<3, 3, 3, 3> trump_holders{exchanged.end()};
inline constexpr Feature<9, 8> trump_lengths{trump_holders.end()};
inline constexpr Feature<16> trump_tops{trump_lengths.end()};
inline constexpr Feature<6, 5, 2, 2> side_lengths{trump_tops.end()};
inline constexpr Feature<2, 5, 16> side_ends{side_lengths.end()};
inline constexpr Feature<3, 2, 5> best_card{side_ends.end()};
inline constexpr Feature<2, 3, 8> suit_led{best_card.end()};
// Of the card's suit. From here on, the first number says whether it is trumps.
inline constexpr Feature<2, 8, 11> lengths{suit_led.end()};
inline constexpr Feature<2, 32> tops{lengths.end()};
inline constexpr Feature<2, 16> bottoms{tops.end()};
inline constexpr Feature<2, 3, 3, 3> holders{bottoms.end()};
inline constexpr Feature<2, 3, 3, 6> likely_holders{holders.end()};
inline constexpr Feature<2, 3, 4, 4> end_holders{likely_holders.end()};
// Of the card.
inline constexpr Feature<2, 4, 9> above{end_holders.end()};
inline constexpr Feature<2, 4, 8> below{above.end()};
inline constexpr Feature<2, 4, 3, 3> threats{below.end()};
inline constexpr Feature<2, 8, 4> neighbours{threats.end()};
inline constexpr Feature<2, 4, 3> order{neighbours.end()};

}  // namespace feature

inline constexpr int rows_per_head = feature::order.end();

// Each kind of choice has weights of its own: a head. Leading, following, playing from another
// suit and discarding have one each with trumps, in No trump and in No tricks.
inline constexpr int contract_kinds = 3;
inline constexpr int head_count = 4 * contract_kinds + 2;

constexpr int kind_of(Contract contract) {
  return has_trumps(contract) ? 0 : 1 + static_cast<int>(contract == Contract::no_tricks);
}

constexpr int head_of(const ImaginedRound& table) {
  if (table.phase == Phase::exchange) return head_count - 2;
  if (table.phase == Phase::give_back) return head_count - 1;
  const CardPlay& play = table.play;
  int task = table.phase == Phase::discard ? 3 : 0;
  if (!play.trick.empty()) task = play.hands[play.turn()].in(play.trick.led()).any() ? 1 : 2;
  return 4 * kind_of(play.contract) + task;
}

// [mask][bits]: the bits that lie under a 7-bit mask, moved together.
using SqueezeTable = std::array<std::array<std::uint8_t, 128>, 128>;
extern const SqueezeTable squeeze_table;

// One suit as a seat sees it, with the cards that are gone left out.
struct SuitPattern {
  int held = 0;
  int unseen = 0;
  unsigned pattern = 0;  // a bit for each card left, from the lowest: 1 if it is held

  SuitPattern() = default;
  SuitPattern(unsigned own, unsigned others)
      : held(std::popcount(own)), unseen(std::popcount(others)) {
    const unsigned left = own | others;
    const unsigned high = squeeze_table[left >> 7U][own >> 7U];
    pattern = squeeze_table[left & 127U][own & 127U] | high << std::popcount(left & 127U);
  }
  unsigned top(int count) const { return (pattern << count) >> (held + unseen); }
  unsigned bottom(int count) const { return pattern & ((1U << count) - 1); }
};

// All that the seat to move knows, with `next` as the opponent who answers its card.
class SeatFeatures {
 public:
  SeatFeatures(const ImaginedRound& table, Seat next)
      : table_(table),
        seat_(table.turn()),
        next_(next),
        role_(role_of(seat_, table.caller)),
        hand_(table.play.hands[seat_]),
        unseen_(table.unseen_by(seat_)),
        trumps_(trumps(table.play.contract)),
        next_may_(may_hold(next)),
        other_may_(may_hold(third_seat(seat_, next))),
        next_likely_(next_may_ - table.unlikely[next]),
        other_likely_(other_may_ - table.unlikely[third_seat(seat_, next)]),
        avoiding_(table.play.contract == Contract::no_tricks),
        last_(table.play.trick.size == 2) {
#pragma GCC unroll 4
    for (const Suit suit : all_suits) {
      suits_[static_cast<std::size_t>(suit)] = {hand_.lane(suit), unseen_.lane(suit)};
    }
    const Trick& trick = table.play.trick;
    if (trick.empty()) return;
    best_ = trick.best(table.play.contract);
    winners_ = CardSet::above(best_) | (trumps_.contains(best_) ? CardSet() : trumps_);
  }

  // A Sum is anything with add(row). Each card's Sum goes to `visit`.
  template <typename Sum, typename Visit>
  void describe(CardSet cards, const Sum& blank, Visit visit) const {
    Sum situation = blank;
    add_situation(situation);
    while (cards.any()) {
      const Suit suit = cards.first().suit();
      const Lanes lanes{hand_.lane(suit),      unseen_.lane(suit),      next_may_.lane(suit),
                        other_may_.lane(suit), next_likely_.lane(suit), other_likely_.lane(suit),
                        winners_.lane(suit),   trumps_.lane(suit) != 0, pattern(suit)};
      Sum of_suit = situation;
      add_suit(lanes, of_suit);
      for (unsigned ranks = cards.lane(suit); ranks != 0; ranks &= ranks - 1) {
        const int rank = std::countr_zero(ranks);
        Sum of_card = of_suit;
        add_card(lanes, rank, of_card);
        visit(Card(suit, rank), of_card);
      }
      cards -= CardSet::of(suit);
    }
  }

 private:
  // One suit of each set of cards.
  struct Lanes {
    unsigned hand;
    unsigned unseen;
    unsigned next_may;
    unsigned other_may;
    unsigned next_likely;
    unsigned other_likely;
    unsigned winners;
    bool trump;
    SuitPattern seen;
  };

  CardSet may_hold(Seat seat) const {
    return unseen_ - table_.lacks[seat] - table_.told[seat_][seat];
  }
  // 0: has none of the suit. 1: is unlikely to have any. 2: may well have some.
  static int outlook(CardSet may, CardSet likely, Suit suit) {
    return static_cast<int>(may.in(suit).any()) + static_cast<int>(likely.in(suit).any());
  }
  const SuitPattern& pattern(Suit suit) const { return suits_[static_cast<std::size_t>(suit)]; }

  template <typename Sum>
  void add_phase(Sum& sum) const {
    const auto rule = [&](HouseRule each) { return table_.play.rules.contains(each); };
    if (table_.phase == Phase::play) {
      sum.add(feature::role_and_step(role_, table_.play.trick.size));
      sum.add(feature::stage(hand_.size() < 5 ? hand_.size() : 2 + hand_.size() / 2));
      sum.add(feature::house_rules(rule(HouseRule::free_trumping), rule(HouseRule::overtrump)));
      const auto gained = [&](Seat seat) {
        const int owed = table_.balance[seat];
        return (owed > -3) + (owed > -1) + (owed > 0) + (owed > 2);
      };
      sum.add(feature::exchanged(role_, gained(next_), gained(third_seat(seat_, next_))));
    } else if (table_.phase == Phase::discard) {
      sum.add(feature::role_and_step(role_, table_.discards.size()));
      sum.add(feature::house_rules(rule(HouseRule::free_trumping), rule(HouseRule::discard_first)));
    } else {
      const PerSeat<int>& left = table_.allowance.left;
      sum.add(feature::role_and_step(role_, role_of(next_, table_.caller)));
      sum.add(feature::stage(std::min(std::abs(left[seat_]), std::abs(left[next_]))));
      sum.add(feature::house_rules(rule(HouseRule::gift_counts),
                                   rule(HouseRule::trump_returns_highest) || !table_.called));
    }
  }

  template <typename Sum>
  void add_situation(Sum& sum) const {
    add_phase(sum);
#pragma GCC unroll 4
    for (const Suit suit : all_suits) {
      const SuitPattern& seen = pattern(suit);
      if (trumps_.lane(suit) != 0) {
        sum.add(feature::trump_lengths(seen.held, seen.unseen));
        sum.add(feature::trump_tops(seen.top(4)));
        sum.add(feature::trump_holders(role_, (table_.open.size() - 1) / 2,
                                       outlook(next_may_, next_likely_, suit),
                                       outlook(other_may_, other_likely_, suit)));
      } else {
        const bool shared = next_may_.in(suit).any() && other_may_.in(suit).any();
        sum.add(feature::side_lengths(seen.held, (seen.unseen + 1) / 2, next_likely_.in(suit).any(),
                                      other_likely_.in(suit).any()));
        sum.add(feature::side_ends(shared, seen.held, avoiding_ ? seen.bottom(4) : seen.top(4)));
      }
    }
    const Trick& trick = table_.play.trick;
    if (trick.empty()) return;
    const int led_by = trick.size == 1 ? 0 : 1 + static_cast<int>(best_ != trick[0]);
    const int higher = (unseen_ & CardSet::above(best_)).size();
    sum.add(feature::best_card(led_by, trumps_.contains(best_), higher));
    sum.add(feature::suit_led(trick.size - 1, outlook(next_may_, next_likely_, trick.led()),
                              pattern(trick.led()).unseen));
  }

  template <typename Sum>
  void add_suit(const Lanes& suit, Sum& sum) const {
    const auto few = [](unsigned may) { return (std::popcount(may) + 1) / 2; };
    sum.add(feature::lengths(suit.trump, suit.seen.held, suit.seen.unseen));
    sum.add(feature::tops(suit.trump, suit.seen.top(5)));
    sum.add(feature::bottoms(suit.trump, suit.seen.bottom(4)));
    sum.add(feature::holders(suit.trump, role_, few(suit.next_may), few(suit.other_may)));
    const unsigned next = suit.next_likely;
    const unsigned other = suit.other_likely;
    sum.add(feature::likely_holders(suit.trump, std::popcount(next & ~other),
                                    std::popcount(other & ~next), std::popcount(next & other)));
    // The two unseen cards that matter most: the highest or, in No tricks, the lowest.
    const auto end = [&](unsigned cards) {
      return avoiding_ ? cards & -cards : std::bit_floor(cards);
    };
    const auto who = [&](unsigned card) {
      return 2 * ((next & card) != 0) + ((other & card) != 0);
    };
    const unsigned first = end(suit.unseen);
    sum.add(feature::end_holders(suit.trump, role_, who(first), who(end(suit.unseen - first))));
  }

  template <typename Sum>
  void add_card(const Lanes& suit, int rank, Sum& sum) const {
    const bool trump = suit.trump;
    const SuitPattern& seen = suit.seen;
    const unsigned lower = (1U << rank) - 1;
    const int own_lower = std::popcount(suit.hand & lower);
    const int unseen_lower = std::popcount(suit.unseen & lower);
    sum.add(feature::above(trump, seen.held - own_lower - 1, seen.unseen - unseen_lower));
    sum.add(feature::below(trump, own_lower, unseen_lower));

    const unsigned wins = suit.winners >> rank & 1U;
    const unsigned standing = (last_ ? 2 : 0) + wins;
    const unsigned danger = avoiding_ ? lower : ~lower;
    sum.add(feature::threats(trump, standing, std::popcount(suit.next_likely & danger),
                             std::popcount(suit.other_likely & danger)));
    // The held cards that win more cheaply than this one, or lose more narrowly.
    const unsigned passed = (lower & suit.winners) | (~lower << 1U & ~suit.winners);
    sum.add(feature::order(trump, standing, std::popcount(suit.hand & passed)));

    // Which of the next three cards up are held, and of the two below the next one down.
    const int place = own_lower + unseen_lower;
    const unsigned nearby = (seen.pattern << 3U) >> place;
    sum.add(feature::neighbours(trump, nearby >> 4U & 7U, nearby & 3U));
  }

  const ImaginedRound& table_;
  Seat seat_;
  Seat next_;
  Role role_;
  CardSet hand_;
  CardSet unseen_;
  CardSet trumps_;
  CardSet next_may_;
  CardSet other_may_;
  CardSet next_likely_;
  CardSet other_likely_;
  bool avoiding_;
  bool last_;  // to play to the trick
  Card best_;
  CardSet winners_;  // the cards that would take the lead of the trick
  std::array<SuitPattern, all_suits.size()> suits_;
};

// Calls visit(choice, sum) for one choice of each run of equal cards. Stopping has no features.
template <typename Sum, typename Visit>
void describe_choices(const ImaginedRound& table, CardSet cards, const Sum& blank, Visit visit) {
  SeatSet answerers{table.phase == Phase::give_back ? table.pending.from : left_of(table.turn())};
  if (table.phase == Phase::exchange) {
    answerers = table.allowance.receivers();
    visit(Pick{.stop = true}, blank);
  }
  while (!answerers.empty()) {
    const Seat next = answerers.first();
    answerers.remove(next);
    SeatFeatures(table, next).describe(cards, blank, [&](Card card, const Sum& sum) {
      visit(Pick{.card = card, .receiver = next}, sum);
    });
  }
}

}  // namespace tric::ai
