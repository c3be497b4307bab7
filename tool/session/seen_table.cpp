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
  const bool exchange_ahead = phase == Phase::contract && whole.exchanges().empty() &&
                              !rules.contains(HouseRule::no_exchange);
  for (const Seat seat : all_seats) {
    seats[seat] = {hand_seen_by(viewer, whole, seat),
                   labels::role(whole.role(seat), rules),
                   whole.quota(seat),
                   whole.taken()[seat],
                   match.totals()[seat],
                   exchange_ahead ? whole.balance()[seat] : whole.allowance().left[seat]};
  }
  kitty = face_up_if(viewer.sees_kitty(whole), whole.known_kitty());
  discards = face_up_if(viewer.sees_discards(whole), whole.known_discards());
  exchanges = viewer.exchanges(whole);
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

std::optional<Refusal> SeenTable::refusal(const Move& move) const {
  const auto found = std::ranges::find(refusals_, move, &std::pair<Move, Refusal>::first);
  return found != refusals_.end() ? std::optional(found->second) : std::nullopt;
}

}  // namespace tric
