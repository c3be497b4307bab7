#include "engine/ai/policy/imagined_round.hpp"

namespace tric::ai {

void ImaginedRound::apply(const Move& move) {
  if (move.kind == Move::Kind::play) {
    play_card(move.card());
    return;
  }
  const bool kitty_lay = !kitty_taken;
  const CardSet kitty_cards = kitty;
  RoundState::apply(move);
  if (move.kind == Move::Kind::give || move.kind == Move::Kind::give_back) note_exchange(pending);
  if (kitty_lay && kitty_taken) note_kitty(kitty_cards);
}

void ImaginedRound::note_exchange(const Exchange& exchange) {
  if (!exchange.gave || !exchange.got) return;
  const Seat third = third_seat(exchange.from, exchange.to);
  told[exchange.from][exchange.to] |= ruled_out_by(exchange, play.contract, play.rules);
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

}  // namespace tric::ai
