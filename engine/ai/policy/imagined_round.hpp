#pragma once

#include "engine/game/round_state.hpp"
#include "engine/rules/equal_cards.hpp"

namespace tric::ai {

// One small decision: a card to give, return, discard or play, or a call. A discard is four.
struct Pick {
  Card card;
  Seat receiver = Seat::south;  // of a gift
  bool stop = false;
  Contract contract = Contract::spades;  // of a call
  int score = 0;                         // what the policy makes of it
};

// The move that a pick is. In the discard it is one part of a move.
constexpr Move move_for(const Pick& pick, Phase phase) {
  switch (phase) {
    case Phase::contract: return Move::call(pick.contract);
    case Phase::exchange: return pick.stop ? Move::stop() : Move::give(pick.card, pick.receiver);
    case Phase::give_back: return Move::give_back(pick.card);
    case Phase::discard: return Move::discard({pick.card});
    default: return Move::play(pick.card);
  }
}

// The cards that a sensible player would have played sooner than `card`, and so is unlikely to
// hold.
constexpr CardSet passed_over(Card card, const Trick& trick, Contract contract) {
  if (trick.empty()) return {};
  const Card best = trick.best(contract);
  const bool last = trick.size == seat_count - 1;
  const bool wins = beats(card, best, contract);
  const bool same_suit = card.suit() == best.suit();
  const CardSet higher = CardSet::above(card);
  const CardSet lower = CardSet::below(card);
  if (contract == Contract::no_tricks) {
    if (wins) return CardSet::below(best) | (last ? higher : CardSet());
    return same_suit ? higher & CardSet::below(best) : higher;
  }
  if (!wins) return lower | (last && same_suit ? CardSet::above(best) : CardSet());
  return !same_suit ? lower : last ? lower & CardSet::above(best) : CardSet();
}

constexpr Seat third_seat(Seat one, Seat other) {
  return left_of(one) == other ? right_of(one) : left_of(one);
}

// A round being imagined: the phase machine with every card, and what each seat has learned about
// the others as it moves on. Unlike a Round it can be set up in the middle of any phase.
struct ImaginedRound : RoundState {
  CardSet gone;                    // played, or in no hand of a position
  PerSeat<CardSet> lacks;          // what everyone knows that a seat does not hold
  PerSeat<CardSet> unlikely;       // what its play suggests that it does not
  PerSeat<PerSeat<CardSet>> told;  // [viewer][seat]: what it lacks, as the exchange showed

  constexpr CardSet unseen_by(Seat seat) const {
    return CardSet::pack() - play.hands[seat] - gone - (seat == caller ? discards : CardSet());
  }
  // Who may answer the card of the seat to move.
  constexpr SeatSet answerers() const {
    if (phase == Phase::exchange) return allowance.receivers();
    return {phase == Phase::give_back ? pending.from : left_of(turn())};
  }

  // Each of these must be legal.
  void apply(const Move& move);
  constexpr void make(const Pick& choice) {
    if (phase == Phase::play) {
      play_card(choice.card);
    } else {
      apply(move_for(choice, phase));
    }
  }
  constexpr void play_card(Card card) {
    lacks[play.turn()] |= ruled_out_by(card, play.trick, play.contract, play.rules);
    unlikely[play.turn()] |= passed_over(card, play.trick, play.contract);
    gone.add(card);
    RoundState::play_card(card);
  }

  // What the seats learn, without any card being moved.
  void note_exchange(const Exchange& exchange);
  void note_kitty(CardSet cards);
};

// The cards that the seat to move may choose from, and those that keep them from being equal.
struct Pickable {
  CardSet cards;
  CardSet dividers;

  constexpr explicit Pickable(const ImaginedRound& table) {
    const Seat seat = table.turn();
    cards = table.phase == Phase::play ? table.play.legal() : table.play.hands[seat];
    dividers = dividers_in(table.unseen_by(seat), table.play.trick, table.play.contract);
  }
  constexpr CardSet distinct() const { return lowest_of_runs(cards, dividers); }
  constexpr CardSet equal_to(Card card) const { return run_of(card, cards, dividers); }
};

}  // namespace tric::ai
