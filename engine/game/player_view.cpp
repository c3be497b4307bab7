#include "engine/game/player_view.hpp"

#include "engine/game/match.hpp"

namespace tric {
namespace {

std::uint64_t seed_from(const PlayerView& view) {
  std::uint64_t seed = mix_seed(view.hand.bits(), static_cast<std::uint64_t>(view.round));
  seed = mix_seed(seed, view.exchanges.size());
  for (const Card card : view.plays) seed = mix_seed(seed, CardSet::of(card).bits());
  return seed >> 33U;  // 31 bits: exact in any language's JSON numbers
}

}  // namespace

std::vector<Trick> PlayerView::tricks() const {
  std::vector<Trick> found{Trick{.leader = leader}};
  for (const Card card : plays) {
    found.back().add(card);
    if (found.back().complete()) {
      found.push_back({.leader = found.back().winner(contract.value_or(Contract::no_trump))});
    }
  }
  return found;
}

bool PlayerView::is_known() const {
  for (const Exchange& exchange : exchanges) {
    const bool awaited = phase == Phase::give_back && &exchange == &exchanges.back();
    if (exchange.involves(seat) && (!exchange.gave || (!exchange.got && !awaited))) return false;
  }
  return unknown == Unknown();
}

Text unknown_view(Seat seat) {
  return msg("this decision rests on cards that {0} saw and nobody entered", seat);
}

PlayerView view_of(const Match& match, Seat seat, std::optional<std::uint64_t> seed) {
  const Round& round = match.round();
  PlayerView view;
  view.seat = seat;
  view.rounds = match.setup().rounds;
  view.round = match.round_number();
  view.rules = round.rules();
  view.phase = match.phase();
  view.caller = round.caller();
  view.used = match.used();
  view.totals = match.totals();
  view.balance = round.balance();
  view.contract = round.contract();
  view.hand = round.seen_hand(seat);
  view.unknown.hand = round.unknown_seen(seat);
  if (round.sees_kitty(seat)) {
    view.kitty = round.kitty();
    view.unknown.kitty = round.unknown_kitty();
  }
  if (seat == round.caller()) {
    view.out = round.discards();
    view.unknown.out = round.unknown_discards();
  }
  if (round.is_position()) view.out = round.deal().kitty();
  for (const Exchange& exchange : round.exchanges()) {
    view.exchanges.push_back(
        exchange.involves(seat) ? exchange : Exchange{exchange.from, exchange.to, {}, {}});
  }
  view.leader = round.first_leader();
  for (const Trick& trick : round.finished_tricks()) {
    view.plays.insert(view.plays.end(), trick.begin(), trick.end());
  }
  view.plays.insert(view.plays.end(), round.trick().begin(), round.trick().end());
  view.taken = round.taken();
  view.legal.phase = view.phase;
  if (match.turn() == seat) view.legal = match.legal();
  view.seed = seed.value_or(seed_from(view));
  return view;
}

}  // namespace tric
