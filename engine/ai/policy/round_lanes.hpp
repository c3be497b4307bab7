#pragma once

#include "engine/ai/policy/card_lanes.hpp"
#include "engine/ai/policy/imagined_round.hpp"

namespace tric::ai {

// One seat in each lane, and what it knows.
template <typename L>
struct SeatLanes {
  SetLanes<L> hand;
  SetLanes<L> unseen;
  SetLanes<L> unlikely;     // that it holds these, to judge by its play
  SetLanes<L> next_lacks;   // the seat in the place after it
  SetLanes<L> other_lacks;  // the third
  L seat;
  L role;
  L balance;
  L taken;
};

// Imagined rounds side by side. For speed it has the play of a card again, in masks, and tests hold
// it to ImaginedRound. The rounds have the same rules, and are all before the play or else all have
// as many cards left. A lane that is not loaded has no cards.
template <typename L>
class RoundLanes {
 public:
  // By place in the trick. Before the play: the seat to move, the one that answers, and the third.
  std::array<SeatLanes<L>, seat_count> places{};
  L trump{};     // a suit
  L avoiding{};  // yes in No tricks
  L open{};      // how many contracts were
  // Of the trick.
  L led{};
  CardLanes<L> best{};
  L winner{};  // a place

  HouseRules rules;
  bool playing = false;
  std::size_t size = 0;  // of the trick
  int tricks_left = 0;

  // What has become of all the seats' cards since the loading.
  SetLanes<L> won{};
  SetLanes<L> were_led{};
  SetLanes<L> off_suit{};
  SetLanes<L> trumped{};

  // `next` answers the card of the seat to move.
  TRIC_LANES void load(std::size_t lane, const ImaginedRound& table, Seat next) {
    const CardPlay& play = table.play;
    const Seat turn = table.turn();
    rules = play.rules.house;
    playing = table.phase == Phase::play;
    size = static_cast<std::size_t>(play.trick.size);
    tricks_left = play.hands[turn].size();
    const Seat third = third_seat(turn, next);
    const std::array<Seat, 5> seats{turn, next, third, turn, next};
    for (std::size_t later = 0; later < seat_count; ++later) {
      SeatLanes<L>& place = places[(size + later) % seat_count];
      const Seat seat = seats[later];
      const auto lacks = [&](Seat other) { return table.lacks[other] | table.told[seat][other]; };
      place.hand.set(lane, play.hands[seat]);
      place.unseen.set(lane, table.unseen_by(seat));
      place.unlikely.set(lane, table.unlikely[seat]);
      place.next_lacks.set(lane, lacks(seats[later + 1]));
      place.other_lacks.set(lane, lacks(seats[later + 2]));
      set_lane(place.seat, lane, seat);
      set_lane(place.role, lane, role_of(seat, table.caller));
      set_lane(place.balance, lane, table.balance[seat]);
      set_lane(place.taken, lane, play.taken[seat]);
    }
    set_lane(trump, lane, std::min(static_cast<int>(play.contract), no_suit));
    set_lane(avoiding, lane, play.contract == Contract::no_tricks ? -1 : 0);
    set_lane(open, lane, table.open.size());
    if (play.trick.empty()) return;
    const int best_place = play.trick.best_place(play.contract);
    set_lane(led, lane, play.trick.led());
    best.set(lane, play.trick[best_place]);
    set_lane(winner, lane, best_place);
    set_lane(top_led_, lane, 1U << play.trick.best(Contract::no_trump).rank());
  }

  TRIC_LANES const SeatLanes<L>& mover() const { return places[size]; }
  TRIC_LANES const SeatLanes<L>& next() const { return places[(size + 1) % seat_count]; }
  TRIC_LANES const SeatLanes<L>& other() const { return places[(size + 2) % seat_count]; }
  TRIC_LANES L best_is_trump() const { return is_none(best.suit ^ trump); }
  // The cards that would take the lead of the trick.
  TRIC_LANES SetLanes<L> winners() const {
    if (size == 0) return {};
    return above_best() | SetLanes<L>::of(trump).only_where(~best_is_trump());
  }

  TRIC_LANES SetLanes<L> legal() const {
    const SetLanes<L>& hand = mover().hand;
    if (size == 0) return hand;
    SetLanes<L> cards = hand & SetLanes<L>::of(led);
    if (!rules.contains(HouseRule::free_trumping)) {
      cards |= (hand & SetLanes<L>::of(trump)).only_where(~cards.any());
    }
    cards |= hand.only_where(~cards.any());
    if (rules.contains(HouseRule::overtrump)) {
      const L able = best_is_trump() & (cards & above_best()).any();
      cards -= SetLanes<L>::of(best.suit, best.lower() & able);
    }
    return cards;
  }

  // The lowest of each run of equal cards that the seat to move may choose.
  TRIC_LANES SetLanes<L> distinct() const {
    SetLanes<L> cards = legal();
    const SetLanes<L> present = cards | dividers();
    TRIC_EACH_SUIT(suit) cards[suit] &= ~((present[suit] ^ 0x1fff) + (cards[suit] << 1));
    return cards;
  }

  // The ranks of the run that a legal card is in.
  TRIC_LANES L equal_to(const CardLanes<L>& card) const {
    const L others = dividers().in(card.suit);
    const L under = lowest_bit(others & card.higher()) - 1;
    return legal().in(card.suit) & under & ~up_to_highest_bit(others & card.lower());
  }

  TRIC_LANES void play(const CardLanes<L>& card) {
    const SetLanes<L> played = SetLanes<L>::of(card);
    places[size].hand -= played;
    for (SeatLanes<L>& place : places) place.unseen -= played;
    if (size == 0) {
      led = card.suit;
      best = card;
      winner = L{};
      top_led_ = card.bit;
      were_led |= played;
    } else {
      follow(card);
    }
    if (++size == seat_count) finish_trick();
  }

 private:
  TRIC_LANES SetLanes<L> dividers() const {
    return size == 0 ? mover().unseen : mover().unseen | SetLanes<L>::of(best);
  }
  TRIC_LANES SetLanes<L> above_best() const { return SetLanes<L>::of(best.suit, best.higher()); }

  TRIC_LANES void follow(const CardLanes<L>& card) {
    const L strays = is_some(card.suit ^ led);
    const L is_trump = is_none(card.suit ^ trump);
    const L same_suit = is_none(card.suit ^ best.suit);
    const L wins = where(same_suit, is_less(best.bit, card.bit), is_trump);

    // As in ruled_out_by.
    SetLanes<L> lacks = SetLanes<L>::of(led);
    if (!rules.contains(HouseRule::free_trumping)) {
      lacks |= SetLanes<L>::of(trump).only_where(~is_trump);
    }
    lacks = lacks.only_where(strays);
    if (rules.contains(HouseRule::overtrump)) lacks |= above_best().only_where(is_trump & ~wins);
    places[(size + 1) % seat_count].other_lacks |= lacks;
    places[(size + 2) % seat_count].next_lacks |= lacks;

    // As in passed_over.
    const L last = in_all<L>(size == seat_count - 1 ? -1 : 0);
    const L to_lose = where(wins, best.lower() | (last & card.higher()),
                            card.higher() & (best.lower() | ~same_suit));
    const L to_win = where(wins, card.lower() & (~same_suit | (last & best.higher())),
                           card.lower() | (last & same_suit & best.higher()));
    places[size].unlikely |= SetLanes<L>::of(card.suit, where(avoiding, to_lose, to_win));

    off_suit |= SetLanes<L>::of(card.suit, card.bit & strays);
    top_led_ = greater(top_led_, card.bit & ~strays);
    best.take_where(wins, card);
    winner = where(wins, in_all<L>(static_cast<int>(size)), winner);
  }

  TRIC_LANES void finish_trick() {
    won |= SetLanes<L>::of(best);
    trumped |= SetLanes<L>::of(led, top_led_ & is_some(best.suit ^ led));
    const L by_second = is_none(winner ^ 1);
    const L by_third = is_none(winner ^ 2);
    const auto turn = [&](L& first, L& second, L& third) {
      const std::array<L, seat_count> was{first, second, third};
      first = where(by_second, was[1], where(by_third, was[2], was[0]));
      second = where(by_second, was[2], where(by_third, was[0], was[1]));
      third = was[0] ^ was[1] ^ was[2] ^ first ^ second;
    };
    using Each = SeatLanes<L>;
    for (const auto set :
         {&Each::hand, &Each::unseen, &Each::unlikely, &Each::next_lacks, &Each::other_lacks}) {
      TRIC_EACH_SUIT(suit)
      turn((places[0].*set)[suit], (places[1].*set)[suit], (places[2].*set)[suit]);
    }
    for (const auto number : {&Each::seat, &Each::role, &Each::balance, &Each::taken}) {
      turn(places[0].*number, places[1].*number, places[2].*number);
    }
    places[0].taken += 1;
    size = 0;
    --tricks_left;
  }

  L top_led_{};  // the highest rank so far of the suit led
};

}  // namespace tric::ai
