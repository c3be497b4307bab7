#include "engine/ai/policy/imagined_round.hpp"

namespace tric::ai {

CardSet shown_lacking(const Exchange& exchange, Contract contract, RuleSet rules) {
  if (!exchange.gave || !exchange.got) return {};
  const bool chosen = !automatic_answer(*exchange.gave, {}, contract, rules);
  if (chosen) return {};
  if (exchange.got == exchange.gave && !rules.contains(HouseRule::gift_counts)) {
    return CardSet::of(exchange.gave->suit());
  }
  return CardSet::above(*exchange.got);
}

void ImaginedRound::apply(const Move& move) {
  if (move.kind == Move::Kind::call) {
    play.contract = move.contract;
    if (!has_trumps(move.contract)) allowance = {};
    continue_exchange();
  } else if (move.kind == Move::Kind::stop) {
    prepare({.stop = true});
  } else {
    for (const Card card : move.cards) make({.card = card, .receiver = move.receiver});
  }
}

void ImaginedRound::note_exchange(const Exchange& exchange) {
  if (!exchange.gave || !exchange.got) return;
  const Seat third = third_seat(exchange.from, exchange.to);
  told[exchange.from][exchange.to] |= shown_lacking(exchange, play.contract, play.rules);
  told[exchange.from][exchange.to].remove(*exchange.gave);
  told[exchange.from][third].add(*exchange.gave);
  told[exchange.to][exchange.from].remove(*exchange.got);
  told[exchange.to][third].add(*exchange.got);
}

void ImaginedRound::note_kitty(CardSet cards) {
  const bool hidden = play.rules.contains(HouseRule::hidden_kitty);
  for (const Seat seat : all_seats) {
    if (seat == caller) continue;
    told[seat][caller] -= hidden ? CardSet::pack() : cards;
    if (!hidden) lacks[seat] |= cards;
  }
}

void ImaginedRound::prepare(const Pick& choice) {
  const Seat seat = turn();
  if (phase == Phase::give_back) {
    give_back(choice.card);
  } else if (phase == Phase::discard) {
    play.hands[seat].remove(choice.card);
    discards.add(choice.card);
    if (discards.size() < kitty_size) return;
    if (kitty.any()) take_kitty();
    phase = Phase::play;
  } else if (choice.stop) {
    allowance.stop(seat);
    continue_exchange();
  } else {
    const std::optional<Card> answer =
        automatic_answer(choice.card, play.hands[choice.receiver], play.contract, play.rules);
    pending = {seat, choice.receiver, choice.card, std::nullopt};
    allowance.spend(seat, choice.receiver);
    play.hands[seat].remove(choice.card);
    play.hands[choice.receiver].add(choice.card);
    phase = Phase::give_back;
    if (answer) give_back(*answer);
  }
}

void ImaginedRound::give_back(Card card) {
  pending.got = card;
  play.hands[pending.to].remove(card);
  play.hands[pending.from].add(card);
  note_exchange(pending);
  continue_exchange();
}

void ImaginedRound::continue_exchange() {
  phase = allowance.giver(caller) ? Phase::exchange : Phase::discard;
  if (phase == Phase::discard && !play.rules.contains(HouseRule::discard_first)) take_kitty();
}

void ImaginedRound::take_kitty() {
  play.hands[caller] |= kitty;
  note_kitty(kitty);
  kitty = {};
}

}  // namespace tric::ai
