#include "engine/game/settling.hpp"

#include <algorithm>

#include "engine/game/deduction.hpp"

namespace tric {
namespace {

PerSeat<CardSet> cards_played_by(const PartRound& round) {
  PerSeat<CardSet> played;
  for (const Trick& trick : round.finished_tricks()) {
    for (int place = 0; place < seat_count; ++place) {
      played[left_of(trick.leader, place)].add(trick[place]);
    }
  }
  return played;
}

// Names the cards of the gifts, returns and answers that follow.
void fill_exchanges(const PartRound& round, const Deduction& known, Unseen& unseen,
                    std::vector<Move>& moves) {
  std::size_t count = 0;
  for (Move& move : moves) {
    if (move.kind == Move::Kind::give) {
      const std::size_t index = count++;
      const Exchange exchange = known.exchange(index);
      if (!exchange.gave) continue;
      // A trump that was written with no return stays unnamed, since naming it would add a step.
      const bool chosen = awaits_return(*exchange.gave, round.known_play().contract, round.rules());
      if (chosen && !move.is_known() && !unseen.returned[index]) continue;
      move.cards = {*exchange.gave};
      unseen.returned.reset(index);
      if (!chosen) unseen.answers[index] = exchange.got;
    } else if (move.kind == Move::Kind::give_back) {
      if (const std::optional<Card> got = known.exchange(count - 1).got) move.cards = {*got};
    }
  }
}

// Drops what a replay finds out for itself, so that one round has one form.
void drop_what_follows(PartRound round, Deal& deal, std::span<const Move> moves) {
  Unseen& unseen = deal.unseen.edit();
  for (const Move& move : moves) {
    if (move.kind == Move::Kind::play) break;
    if (move.kind == Move::Kind::give && move.is_known() &&
        round.known_hand(move.receiver).unknown == 0) {
      unseen.answers[round.exchanges().size()].reset();
    }
    round.apply(move);
  }
  if (deal.has_whole_hands()) unseen.kitty = {};
  if (!round.whole()) return;
  unseen = {};
  if (std::ranges::all_of(deal.first_six, &CardSet::any)) deal.unseen = {};
}

}  // namespace

std::vector<Step> settled_round(const PartRound& round, std::span<const Move> moves) {
  Deduction known(round);
  known.try_answers();
  known.require_possible();

  Deal deal = round.deal();
  Unseen& unseen = deal.unseen.edit();
  for (const Seat seat : all_seats) deal.hands[seat] = known.dealt(seat);
  unseen.kitty = known.kitty();
  unseen.discards = {};
  unseen.kept = cards_played_by(round);
  const CardSet unplayed = Deal{.hands = unseen.kept}.kitty();
  unseen.kept[round.caller()] = {};
  std::vector<Move> named(moves.begin(), moves.end());
  std::ranges::find(named, Move::Kind::discard, &Move::kind)->cards = unplayed;
  fill_exchanges(round, known, unseen, named);
  drop_what_follows(round.dealt_as(deal), deal, named);

  std::vector<Step> steps{deal};
  steps.insert(steps.end(), named.begin(), named.end());
  return steps;
}

}  // namespace tric
