#include "engine/game/round_state.hpp"

#include <utility>

namespace tric {
namespace {

void pass_card(std::optional<Card> card, CardSet& from, CardSet& to) {
  if (!card) return;
  from.remove(*card);
  to.add(*card);
}

}  // namespace

RoundState RoundState::before_deal(Seat caller, const RuleSet& rules) {
  // Until the call no suit is trumps.
  return {.play = {.trick = {.leader = opening_leader(caller, rules)},
                   .contract = Contract::no_trump,
                   .rules = rules},
          .caller = caller};
}

void RoundState::deal(const PerSeat<CardSet>& hands, CardSet left_over,
                      const PerSeat<int>& last_points, ContractSet used) {
  play.hands = hands;
  kitty = left_over;
  balance = last_points;
  open = open_contracts(used, play.rules);
  if (play.rules.contains(HouseRule::exchange_first)) allowance.left = balance;
  move_on();
}

void RoundState::begin_play(const PerSeat<CardSet>& hands, Contract contract, Seat leader) {
  play.hands = hands;
  play.contract = contract;
  play.trick.leader = leader;
  called = true;
  phase = Phase::play;
}

LegalMoves RoundState::legal() const {
  LegalMoves moves{.phase = phase};
  if (phase == Phase::contract) {
    moves.contracts = open;
  } else if (in_progress()) {
    moves.cards = phase == Phase::play ? play.legal() : play.hands[turn()];
    if (phase == Phase::exchange) moves.receivers = allowance.receivers();
  }
  return moves;
}

void RoundState::apply(const Move& move) {
  switch (move.kind) {
    case Move::Kind::call:
      called = true;
      play.contract = move.contract;
      if (exchange_follows(move.contract, play.rules)) allowance.left = balance;
      move_on();
      break;
    case Move::Kind::give: {
      const std::optional<Card> answer =
          automatic_answer(move.card(), play.hands[move.receiver], play.contract, play.rules);
      hand_over(move.card(), move.receiver);
      if (answer) hand_back(answer);
      break;
    }
    case Move::Kind::stop:
      allowance.stop(turn());
      move_on();
      break;
    case Move::Kind::give_back: hand_back(move.card()); break;
    case Move::Kind::discard:
      play.hands[caller] -= move.cards;
      discards |= move.cards;
      if (discards.size() == kitty_size) finish_discard();
      break;
    case Move::Kind::play: play_card(move.card()); break;
  }
}

void RoundState::hand_over(std::optional<Card> gift, Seat receiver) {
  pending = {turn(), receiver, gift, std::nullopt};
  allowance.spend(pending.from, receiver);
  pass_card(gift, play.hands[pending.from], play.hands[receiver]);
  phase = Phase::give_back;
}

void RoundState::hand_back(std::optional<Card> answer) {
  pending.got = answer;
  pass_card(answer, play.hands[pending.to], play.hands[pending.from]);
  move_on();
}

void RoundState::finish_discard() {
  take_kitty();
  phase = Phase::play;
}

// An exchange that has opened comes before anything else, whether the call is made yet or not.
void RoundState::move_on() {
  if (allowance.giver(caller)) {
    phase = Phase::exchange;
  } else if (!called) {
    phase = Phase::contract;
  } else {
    phase = Phase::discard;
    if (!play.rules.contains(HouseRule::discard_first)) take_kitty();
  }
}

void RoundState::take_kitty() {
  play.hands[caller] |= std::exchange(kitty, {});
  kitty_taken = true;
}

}  // namespace tric
