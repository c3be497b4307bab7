#pragma once

#include <cstdlib>

#include "engine/ai/policy/feature_table.hpp"
#include "engine/ai/policy/round_lanes.hpp"

// What the policy sees of a choice: about two dozen small facts, all known to the seat that moves.
// Each fact picks one row of weights. After a change here, run `tric fit`.
namespace tric::ai {

// The head, and the facts that depend on the phase.
template <typename L>
struct PhaseFacts {
  L head{};
  std::array<L, 4> rows{};

  // From 0, for a seat that was three points down or more, to 4 for one as far up.
  TRIC_LANES static L gained(const SeatLanes<L>& seat) {
    const L raised = seat.balance + 3;
    return -(is_less(L{}, raised) + is_less(in_all<L>(2), raised) + is_less(in_all<L>(3), raised) +
             is_less(in_all<L>(5), raised));
  }

  TRIC_LANES static PhaseFacts of_play(const RoundLanes<L>& round) {
    const SeatLanes<L>& mover = round.mover();
    const int left = round.tricks_left;
    const L kind = (is_none(round.trump ^ no_suit) & 1) + (round.avoiding & 1);
    const L task = round.size == 0 ? L{} : 2 - count_to_one(mover.hand.in(round.led));
    return {kind * heads_per_kind + task,
            {feature::role_and_step(mover.role, in_all<L>(static_cast<int>(round.size))),
             in_all<L>(feature::stage.row(left < 5 ? left : 2 + left / 2)),
             in_all<L>(feature::house_rules.row(round.rules.contains(HouseRule::free_trumping),
                                                round.rules.contains(HouseRule::overtrump))),
             feature::exchanged(mover.role, gained(round.next()), gained(round.other()))}};
  }

  // The exchange, the return or the discard, in which the rounds don't keep step.
  TRIC_LANES void load_before_play(std::size_t lane, const ImaginedRound& table, Seat next) {
    const auto rule = [&](HouseRule each) { return table.play.rules.contains(each); };
    const Role role = role_of(table.turn(), table.caller);
    std::array<int, 4> found{feature::blank, feature::blank, feature::blank, feature::blank};
    if (table.phase == Phase::discard) {
      set_lane(head, lane, heads_per_kind * (kind_of(table.play.contract) + 1) - 1);
      found[0] = feature::role_and_step.row(role, table.discards.size());
      found[1] =
          feature::house_rules.row(rule(HouseRule::free_trumping), rule(HouseRule::discard_first));
    } else {
      const PerSeat<int>& left = table.allowance.left;
      set_lane(head, lane, head_count - (table.phase == Phase::exchange ? 2 : 1));
      found[0] = feature::role_and_step.row(role, role_of(next, table.caller));
      found[1] = feature::stage.row(std::min(std::abs(left[table.turn()]), std::abs(left[next])));
      found[2] = feature::house_rules.row(rule(HouseRule::gift_counts),
                                          rule(HouseRule::trump_returns_highest) || !table.called);
    }
    for (std::size_t fact = 0; fact < rows.size(); ++fact) set_lane(rows[fact], lane, found[fact]);
  }
  // In every lane one more card has been discarded, but not yet the last.
  TRIC_LANES void count_discard() { rows[0] += 1; }
};

// The rows of a choice are those of the situation, of its suit and of its card.
template <typename L>
class Features {
 public:
  std::array<L, 13> situation;
  std::array<L, 2> of_trick{};  // part of the situation, once a card is led
  std::array<std::array<L, 6>, suit_count> of_suit;
  std::array<L, 5> of_card;

  TRIC_LANES Features(const RoundLanes<L>& round, const PhaseFacts<L>& phase) : round_(round) {
    const SeatLanes<L>& mover = round.mover();
    const SetLanes<L> next_may = mover.unseen - mover.next_lacks;
    const SetLanes<L> other_may = mover.unseen - mover.other_lacks;
    const SetLanes<L> winners = round.winners();
    std::ranges::copy(phase.rows, situation.begin());
    situation[12] = in_all<L>(feature::blank);
    for (std::size_t number = 0; number < suit_count; ++number) {
      SuitFacts& suit = suits_[number];
      suit.hand = mover.hand[number];
      suit.unseen = mover.unseen[number];
      suit.next_likely = next_may[number] & ~round.next().unlikely[number];
      suit.other_likely = other_may[number] & ~round.other().unlikely[number];
      suit.winners = winners[number];
      suit.pattern = squeezed(suit.hand, suit.hand | suit.unseen);
      describe_suit(number, next_may[number], other_may[number]);
    }
    if (round.size == 0) return;
    const L led_by = round.size == 1 ? L{} : 1 + count_to_one(round.winner);
    const L higher = count_bits(mover.unseen.in(round.best.suit) & round.best.higher());
    const L next_outlook =
        outlook(next_may.in(round.led), (next_may - round.next().unlikely).in(round.led));
    of_trick[0] = feature::best_card(led_by, round.best_is_trump() & 1, higher);
    of_trick[1] = feature::suit_led(in_all<L>(static_cast<int>(round.size) - 1), next_outlook,
                                    count_bits(mover.unseen.in(round.led)));
  }

  // Takes the first of each lane's `cards`, and makes `of_card` tell of it.
  TRIC_LANES CardLanes<L> take_card(SetLanes<L>& cards) {
    const std::array<L, 3> has{is_some(cards[0]), is_some(cards[1]), is_some(cards[2])};
    const SuitFacts suit{
        fact_of(has, &SuitFacts::hand),        fact_of(has, &SuitFacts::unseen),
        fact_of(has, &SuitFacts::next_likely), fact_of(has, &SuitFacts::other_likely),
        fact_of(has, &SuitFacts::winners),     fact_of(has, &SuitFacts::pattern),
        fact_of(has, &SuitFacts::lengths)};
    const CardLanes<L> card{first_of(has, {L{}, in_all<L>(1), in_all<L>(2), in_all<L>(3)}),
                            lowest_bit(first_of(has, cards.ranks))};
    cards -= SetLanes<L>::of(card);
    describe_card(suit, card);
    return card;
  }

 private:
  // One suit, as the seat to move sees it.
  struct SuitFacts {
    L hand;
    L unseen;
    L next_likely;
    L other_likely;
    L winners;
    L pattern;  // a bit for each card that is not gone, from the lowest: 1 if it is held
    L lengths;  // 16 for each unseen card, and 1 for each that is held
  };

  TRIC_LANES static L first_of(const std::array<L, 3>& yes, const std::array<L, suit_count>& each) {
    return where(yes[0], each[0], where(yes[1], each[1], where(yes[2], each[2], each[3])));
  }
  TRIC_LANES L fact_of(const std::array<L, 3>& yes, L SuitFacts::*fact) const {
    return first_of(yes, {suits_[0].*fact, suits_[1].*fact, suits_[2].*fact, suits_[3].*fact});
  }
  // 0: has none of the suit. 1: is unlikely to have any. 2: may well have some.
  TRIC_LANES static L outlook(L may, L likely) { return count_to_one(may) + count_to_one(likely); }
  // 0: none. 1: one or two. 2: more.
  TRIC_LANES static L few(L cards) {
    const L rest = cards & (cards - 1);
    return count_to_one(cards) + count_to_one(rest & (rest - 1));
  }
  // The card that matters most: the highest or, in No tricks, the lowest.
  TRIC_LANES L end_of(L cards) const {
    return where(round_.avoiding, lowest_bit(cards), highest_bit(cards));
  }
  TRIC_LANES static L holders_of(L card, const SuitFacts& suit) {
    return 2 * count_to_one(suit.next_likely & card) + count_to_one(suit.other_likely & card);
  }

  TRIC_LANES void describe_suit(std::size_t number, L next_may, L other_may) {
    SuitFacts& suit = suits_[number];
    const L role = round_.mover().role;
    const L is_trump = is_suit(round_.trump, number);
    const L held = count_bits(suit.hand);
    const L unseen = count_bits(suit.unseen);
    suit.lengths = (unseen << 4) + held;
    const L top_five = shifted_up(suit.pattern, rank_count - held - unseen) >> (rank_count - 5);
    const L bottom_four = suit.pattern & 15;
    const L next = suit.next_likely;
    const L other = suit.other_likely;

    situation[4 + number] = where(is_trump, feature::trump_lengths(held, unseen),
                                  feature::side_lengths(held, (unseen + 1) >> 1, next, other));
    situation[8 + number] =
        where(is_trump, feature::trump_tops(top_five >> 1),
              feature::side_ends(lesser(next_may, other_may), held,
                                 where(round_.avoiding, bottom_four, top_five >> 1)));
    situation[12] =
        where(is_trump,
              feature::trump_holders(role, greater(round_.open - 1, L{}) >> 1,
                                     outlook(next_may, next), outlook(other_may, other)),
              situation[12]);

    const L trump = is_trump & 1;
    const L first = end_of(suit.unseen);
    of_suit[number] = {
        feature::lengths(trump, held, unseen),
        feature::tops(trump, top_five),
        feature::bottoms(trump, bottom_four),
        feature::holders(trump, role, few(next_may), few(other_may)),
        feature::likely_holders(trump, count_to_two(next & ~other), count_to_two(other & ~next),
                                count_bits(next & other)),
        feature::end_holders(trump, role, holders_of(first, suit),
                             holders_of(end_of(suit.unseen - first), suit))};
  }

  TRIC_LANES void describe_card(const SuitFacts& suit, const CardLanes<L>& card) {
    const L trump = is_none(card.suit ^ round_.trump) & 1;
    const L lower = card.lower();
    const L own_lower = count_bits(suit.hand & lower);
    const L unseen_lower = count_bits(suit.unseen & lower);
    const L standing = count_to_one(suit.winners & card.bit) + in_all<L>(round_.size == 2 ? 2 : 0);
    const L danger = lower ^ ~round_.avoiding;
    // The held cards that win more cheaply than this one, or lose more narrowly.
    const L passed = (lower & suit.winners) | (card.higher() & ~suit.winners);
    // Which of the next three cards up are held, and of the two below the next one down.
    const L nearby = shifted_down(suit.pattern << 3, own_lower + unseen_lower);
    of_card = {feature::above(trump, (suit.lengths & 15) - own_lower - 1,
                              (suit.lengths >> 4) - unseen_lower),
               feature::below(trump, own_lower, unseen_lower),
               feature::threats(trump, standing, count_to_two(suit.next_likely & danger),
                                count_to_two(suit.other_likely & danger)),
               feature::order(trump, standing, count_to_two(suit.hand & passed)),
               feature::neighbours(trump, (nearby >> 4) & 7, nearby & 3)};
  }

  const RoundLanes<L>& round_;
  std::array<SuitFacts, suit_count> suits_;
};

}  // namespace tric::ai
