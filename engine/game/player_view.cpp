#include "engine/game/player_view.hpp"

#include "engine/game/match.hpp"
#include "engine/game/viewer.hpp"
#include "engine/text/error.hpp"

namespace tric {
namespace {

std::uint64_t seed_from(const PlayerView& view) {
  std::uint64_t seed = mix_seed(view.hand.bits(), static_cast<std::uint64_t>(view.round));
  seed = mix_seed(seed, view.exchanges.size());
  for (const Card card : view.plays) seed = mix_seed(seed, CardSet::of(card).bits());
  return seed >> 33U;  // 31 bits: exact in any language's JSON numbers
}

bool is_whole(const PartView& view) {
  const PlayerView& entered = view.entered;
  for (const Exchange& exchange : entered.exchanges) {
    const bool awaited =
        entered.phase == Phase::give_back && &exchange == &entered.exchanges.back();
    if (exchange.involves(entered.seat) && (!exchange.gave || (!exchange.got && !awaited)))
      return false;
  }
  return view.unknown_hand + view.unknown_kitty + view.unknown_out == 0;
}

}  // namespace

std::vector<Trick> PlayerView::tricks() const {
  std::vector<Trick> found;
  found.reserve(plays.size() / seat_count + 1);
  found.push_back({.leader = leader});
  for (const Card card : plays) {
    found.back().add(card);
    if (found.back().complete()) {
      found.push_back({.leader = found.back().winner(contract.value_or(Contract::no_trump))});
    }
  }
  return found;
}

std::optional<PlayerView> PartView::whole() const {
  return is_whole(*this) ? std::optional(entered) : std::nullopt;
}

Text unknown_view(Seat seat) {
  return msg("this decision rests on cards that {0} saw and nobody entered", seat);
}

PartView part_view(const Match& match, Seat seat, std::optional<std::uint64_t> seed) {
  const PartRound& round = match.round();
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
  const Viewer viewer = Viewer::of(seat);
  const KnownCards hand = round.known_seen_hand(seat);
  const KnownCards kitty = viewer.sees_kitty(round) ? round.known_kitty() : KnownCards();
  const KnownCards out = viewer.sees_discards(round) ? round.known_discards() : KnownCards();
  view.hand = hand.cards;
  view.kitty = kitty.cards;
  view.out = out.cards;
  if (round.is_position()) view.out = round.deal().kitty();
  view.exchanges = viewer.exchanges(round);
  view.leader = round.first_leader();
  view.plays.reserve(seat_count * (round.finished_tricks().size() + 1));
  for (const Trick& trick : round.finished_tricks()) {
    for (const Card card : trick) view.plays.push_back(card);
  }
  view.plays.insert(view.plays.end(), round.trick().begin(), round.trick().end());
  view.taken = round.taken();
  view.legal.phase = view.phase;
  if (match.turn() == seat) view.legal = match.legal();
  view.seed = seed ? *seed : seed_from(view);
  return {std::move(view), hand.unknown, kitty.unknown, out.unknown};
}

PlayerView view_of(const Match& match, Seat seat, std::optional<std::uint64_t> seed) {
  PartView view = part_view(match, seat, seed);
  if (!is_whole(view)) throw Error(unknown_view(seat));
  return std::move(view.entered);
}

}  // namespace tric
