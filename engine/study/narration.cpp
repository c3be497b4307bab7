#include "engine/study/narration.hpp"

#include <algorithm>

namespace tric {
namespace {

Text narrate_call(Seat caller, Contract contract) {
  if (has_trumps(contract)) return msg("{0} calls {1} as trumps.", caller, contract);
  return msg("{0} calls {1}.", caller, contract);
}

Text narrate_gift(const PartRound& before, const Exchange& exchange, SeenAs seen_as) {
  const Seat from = exchange.from;
  const Seat to = exchange.to;
  if (!Viewer::of(seen_as).sees(exchange)) return msg("{0} gives a card to {1}.", from, to);
  if (!exchange.gave) return msg("{0} gives an unknown card to {1}.", from, to);
  const Card gift = *exchange.gave;
  if (!exchange.got && !awaits_return(gift, before.known_play().contract, before.rules())) {
    return msg("{0} gives the {1} to {2}, whose answer is not known.", from, gift, to);
  }
  if (!exchange.got) {
    return msg("{0} gives the {1} to {2}, who may return any card for a trump.", from, gift, to);
  }
  if (*exchange.got != gift) {
    return msg("{0} gives the {1} to {2}, whose highest card of that suit is the {3}.", from, gift,
               to, *exchange.got);
  }
  // Under this house rule the giver can't tell a void from lower cards.
  if (before.rules().contains(HouseRule::gift_counts)) {
    return msg("{0} gives the {1} to {2}, who has nothing higher: it comes back.", from, gift, to);
  }
  return msg("{0} gives the {1} to {2}, who has no {3:of}: it comes back.", from, gift, to,
             gift.suit());
}

Text narrate_return(const Exchange& exchange, SeenAs seen_as) {
  if (!Viewer::of(seen_as).sees(exchange)) {
    return msg("{0} returns a card to {1}.", exchange.to, exchange.from);
  }
  if (!exchange.got) return msg("{0} returns an unknown card to {1}.", exchange.to, exchange.from);
  return msg("{0} returns the {1} to {2}.", exchange.to, *exchange.got, exchange.from);
}

Text narrate_discard(Seat caller, CardSet cards, SeenAs seen_as) {
  if (!sees_hand(seen_as, caller) || cards.empty()) return msg("{0} discards four cards.", caller);
  return msg("{0} discards {1}.", caller, cards);
}

// Everything here follows from the cards on the table, so it is no secret from anyone.
Text narrate_card(const CardPlay& play, Card card) {
  const Seat seat = play.turn();
  if (play.trick.empty()) return msg("{0} leads the {1}.", seat, card);
  const Suit led = play.trick.led();
  const Card best = play.trick.best(play.contract);
  const bool ahead = beats(card, best, play.contract);
  if (card.suit() == led) {
    return ahead ? msg("{0} follows suit: the {1} beats the {2}.", seat, card, best)
                 : msg("{0} follows suit with the {1}.", seat, card);
  }
  const bool forced = has_trumps(play.contract) && !play.rules.contains(HouseRule::free_trumping);
  if (!trumps(play.contract).contains(card)) {
    return forced && led != trump_suit(play.contract)
               ? msg("{0} has no {1:of} and no trumps, and throws away the {2}.", seat, led, card)
               : msg("{0} has no {1:of}, and throws away the {2}.", seat, led, card);
  }
  if (!ahead) {
    return forced ? msg("{0} has no {1:of} and must trump, though the {2} is below the {3}.", seat,
                        led, card, best)
                  : msg("{0} has no {1:of} and trumps, though the {2} is below the {3}.", seat, led,
                        card, best);
  }
  return forced
             ? msg("{0} has no {1:of} and must trump: the {2} beats the {3}.", seat, led, card,
                   best)
             : msg("{0} has no {1:of} and trumps: the {2} beats the {3}.", seat, led, card, best);
}

Text narrate_move(const PartRound& before, const PartRound& after, const Move& move,
                  SeenAs seen_as) {
  const Seat seat = *before.turn();
  switch (move.kind) {
    case Move::Kind::call: return narrate_call(seat, move.contract);
    case Move::Kind::give: return narrate_gift(before, after.exchanges().back(), seen_as);
    case Move::Kind::stop: return msg("{0} stops exchanging.", seat);
    case Move::Kind::give_back: return narrate_return(after.exchanges().back(), seen_as);
    case Move::Kind::discard: return narrate_discard(seat, move.cards, seen_as);
    case Move::Kind::play: break;
  }
  return narrate_card(before.known_play(), move.card());
}

Text slice_told(const Setup& setup, int round) {
  if (setup.last_round == 0 || round != setup.first_round) return {};
  return setup.last_round == round
             ? msg("Only this round of the match is played.")
             : msg("The match is played from here to round {0}.", setup.last_round);
}

Text narrate_deal(Match match, const Deal& deal) {
  match.apply(deal);
  const PartRound& round = match.round();
  const int number = match.round_number();
  return joined({round.dealer() == round.caller()
                     ? msg("Round {0}: {1} deals, and will call.", number, round.dealer())
                     : msg("Round {0}: {1} deals, and {2} will call.", number, round.dealer(),
                           round.caller()),
                 slice_told(match.setup(), number),
                 round.phase() == Phase::exchange ? msg("The exchange comes first.") : Text()});
}

// What the rules then did of their own accord.
Text sequel(const PartRound& before, const PartRound& after) {
  if (after.kitty_taken() && !before.kitty_taken()) {
    return msg("{0} takes the kitty.", after.caller());
  }
  if (after.finished_tricks().size() > before.finished_tricks().size()) {
    return msg("{0} takes the trick.", after.trick().leader);
  }
  return {};
}

}  // namespace

Text narrate(const Match& before, const Step& step, SeenAs seen_as) {
  if (const auto* position = std::get_if<Position>(&step)) {
    return msg("A position in {0}, with {1} to lead.", position->contract, position->leader);
  }
  const auto* move = std::get_if<Move>(&step);
  if (move == nullptr) return narrate_deal(before, std::get<Deal>(step));
  PartRound after = before.round();
  after.apply(*move);
  return joined(
      {narrate_move(before.round(), after, *move, seen_as), sequel(before.round(), after)});
}

Text describe(const Exchange& exchange, SeenAs seen_as) {
  const Seat from = exchange.from;
  const Seat to = exchange.to;
  if (!exchange.gave || !Viewer::of(seen_as).sees(exchange)) {
    return msg("{0} gave a card to {1}", from, to);
  }
  if (!exchange.got) return msg("{0} gave {1} to {2}", from, *exchange.gave, to);
  if (exchange.got == exchange.gave) {
    return msg("{0} gave {1} to {2} and got it back", from, *exchange.gave, to);
  }
  return msg("{0} gave {1} to {2} and got {3}", from, *exchange.gave, to, *exchange.got);
}

Text outcome(const Match& match) {
  if (const std::optional<Seat> winner = match.outright_winner()) {
    return msg_n("{1} wins the match outright, with {0} trick in one round.",
                 "{1} wins the match outright, with {0} tricks in one round.",
                 match.round().taken()[*winner], *winner);
  }
  if (match.round().is_position()) return msg("The position is played out.");
  if (match.setup().last_round == match.setup().first_round) return msg("The round is played out.");
  const SeatSet winners = leaders(match.totals());
  const Seat first = winners.first();
  const PerSeat<int> totals = match.totals();
  const Signed total{*std::max_element(totals.begin(), totals.end())};
  if (winners.size() == 1) return msg("{0} wins the match with {1}.", first, total);
  if (winners.size() == seat_count) return msg("All three are level, so all three win.");
  const Seat second = winners.contains(left_of(first)) ? left_of(first) : right_of(first);
  return msg("{0} and {1} share the win with {2}.", first, second, total);
}

}  // namespace tric
