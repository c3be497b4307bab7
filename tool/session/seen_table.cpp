#include "tool/session/seen_table.hpp"

#include <algorithm>

#include "tool/words/labels.hpp"

namespace tric {
namespace {

SeenCards face_up_if(bool seen, KnownCards known) {
  return seen ? SeenCards{known.cards, known.unknown, known.unknown} : SeenCards{{}, known.size()};
}

SeenCards hand_seen_by(Viewer viewer, const PartRound& round, Seat seat) {
  const KnownCards all = round.known_hand(seat);
  if (!viewer.sees(seat)) return face_up_if(false, all);
  // With all hands open too, the caller's shows only what the call is made on.
  const bool whole =
      seat != round.caller() && (viewer.sees_all() || round.deal().first_six[seat].empty());
  const KnownCards shown = whole ? all : round.known_seen_hand(seat);
  return {shown.cards, all.size() - shown.cards.size(), shown.unknown};
}

// The moves that the table offers, legal or not.
std::vector<Move> offered_moves(const SeenTable& table) {
  std::vector<Move> moves;
  if (table.phase == Phase::contract) {
    for (const Contract contract : all_contracts) moves.push_back(Move::call(contract));
  }
  if (!table.sees_mover()) return moves;
  for (const Card card : table.seats[*table.turn].hand.faces) {
    if (table.phase == Phase::play) moves.push_back(Move::play(card));
    if (table.phase != Phase::exchange) continue;
    for (const int side : {1, 2}) moves.push_back(Move::give(card, left_of(*table.turn, side)));
  }
  return moves;
}

}  // namespace

SeenAs Viewer::told_of(Seat a, Seat b) const {
  if (sees_all()) return std::nullopt;
  if (sees(a)) return a;
  if (sees(b)) return b;
  if (!hands.empty()) return hands.first();
  return left_of(a) == b ? right_of(a) : left_of(a);
}

SeenTable::SeenTable(const Match& match, Viewer eyes)
    : viewer(eyes),
      bottom(eyes.seat().value_or(Seat::south)),
      step(match.steps()),
      rules(match.setup().rules),
      rounds(match.setup().rounds),
      round(match.round_number()),
      position(match.round().is_position()),
      phase(match.phase()),
      turn(match.turn()),
      caller(match.round().caller()),
      contract(match.round().contract()),
      kitty_taken(match.round().kitty_taken()),
      trick(match.round().trick()),
      legal(match.legal()),
      winners(match.winners()) {
  const PartRound& whole = match.round();
  for (const Seat seat : all_seats) {
    seats[seat] = {hand_seen_by(viewer, whole, seat),
                   labels::role(whole.role(seat), rules),
                   whole.quota(seat),
                   whole.taken()[seat],
                   match.totals()[seat],
                   whole.allowance().left[seat]};
  }
  const SeenAs beside_caller = viewer.told_of(caller, caller);
  kitty = face_up_if(!beside_caller || whole.sees_kitty(*beside_caller), whole.known_kitty());
  discards = face_up_if(viewer.sees(caller), whole.known_discards());
  for (const Exchange& exchange : whole.exchanges()) {
    const bool seen = viewer.sees(exchange.from) || viewer.sees(exchange.to);
    exchanges.push_back(seen ? exchange : Exchange{exchange.from, exchange.to, {}, {}});
  }
  if (!whole.finished_tricks().empty()) last_trick = whole.finished_tricks().back();

  mover_known_ = !turn || whole.known_seen_hand(*turn).unknown == 0;
  if (!sees_mover()) legal.cards = {};
  const Seat mover = turn.value_or(caller);
  const SeenAs told =
      viewer.told_of(mover, phase == Phase::give_back ? exchanges.back().from : mover);
  reason = mask_reason(match, told);
  prompt = tric::prompt(match, told);
  for (const Move& move : offered_moves(*this)) {
    if (auto refused = match.refusal(move)) refusals_.emplace_back(move, std::move(*refused));
  }

  if (dealt() && !turn) result = match.results().back();
  if (phase == Phase::over) outcome = tric::outcome(match);
}

SeenTable SeenTable::imagining(const SampledDeal& deal) const {
  SeenTable guess = *this;
  for (const Seat seat : all_seats) guess.seats[seat].hand = {deal.hands[seat], 0};
  if (deal.kitty.any()) {
    guess.kitty = {deal.kitty, 0};
  } else if (rules.contains(HouseRule::hidden_kitty)) {
    guess.kitty = {{}, kitty.size()};
  }
  guess.discards = {deal.discards, 0};
  guess.legal = {.phase = phase};
  guess.refusals_.clear();
  return guess;
}

std::optional<Refusal> SeenTable::refusal(const Move& move) const {
  const auto found = std::ranges::find(refusals_, move, &std::pair<Move, Refusal>::first);
  return found != refusals_.end() ? std::optional(found->second) : std::nullopt;
}

}  // namespace tric
