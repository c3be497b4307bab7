#include "engine/study/guidance.hpp"

namespace tric {
namespace {

MaskReason contract_reason(const Match& match, Seat seat) {
  const LegalMoves legal = match.legal();
  const RuleSet& rules = match.setup().rules;
  const Text more =
      joined({rules.contains(HouseRule::suits_only) ? description(HouseRule::suits_only) : Text(),
              rules.contains(HouseRule::repeat_contracts)
                  ? msg("A player may call the same contract again.")
                  : msg("A player calls each contract at most once a match.")});
  if (legal.forced()) {
    return {msg("{0} has only one contract left: {1}.", seat, legal.contracts.first()), more, 4};
  }
  if (seen_at_call(rules) == hand_size) {
    return {msg_n("{1} has {0} contract to choose from, and sees all 16 cards.",
                  "{1} has {0} contracts to choose from, and sees all 16 cards.",
                  legal.contracts.size(), seat),
            more, 4};
  }
  return {msg_n("{1} has {0} contract to choose from, and sees only six cards.",
                "{1} has {0} contracts to choose from, and sees only six cards.",
                legal.contracts.size(), seat),
          more, 4};
}

MaskReason exchange_reason(const PartRound& round, Seat seat) {
  const SeatSet receivers = round.allowance().receivers();
  return {
      msg_n("{1} is up, and may give {0} more card or stop.",
            "{1} is up, and may give {0} more cards or stop.", round.allowance().left[seat], seat),
      receivers.size() == 1
          ? msg("Any card may go to {0}, who is down.", receivers.first())
          : msg("Any card may go to {0} or {1}, who are down.", left_of(seat), right_of(seat)),
      5};
}

MaskReason discard_reason(const PartRound& round, Seat seat) {
  Text more = has_trumps(*round.contract()) ? msg("Trumps and cards from the kitty may go too.")
                                            : msg("Cards from the kitty may go too.");
  if (!round.kitty_taken()) more = msg("By the house rule, the kitty is taken afterwards.");
  return {msg("{0} discards any four cards, face down.", seat), more, 7};
}

// What is asked of a trump played onto another.
Text trump_duty(const CardPlay& play) {
  const Card best = play.trick.best(play.contract);
  const CardSet legal_trumps = play.legal() & trumps(play.contract);
  if (!trumps(play.contract).contains(best) || legal_trumps.empty()) return {};
  if (!play.rules.contains(HouseRule::overtrump)) {
    return msg("It need not beat the {0} on the table.", best);
  }
  return (legal_trumps & CardSet::above(best)).any()
             ? msg("By the house rule, a trump must beat the {0}.", best)
             : msg("No trump in the hand beats the {0}, so any will do.", best);
}

MaskReason open_play_reason(const CardPlay& play) {
  const Seat seat = play.turn();
  const Suit led = play.trick.led();
  const CardSet hand = play.hands[seat];
  if (hand.in(led).any()) {
    return {msg("{0} holds {1}, the suit led, so must follow suit.", seat, led), trump_duty(play),
            8};
  }
  const Text any = msg("{0} has no {1:of}, so may play any card.", seat, led);
  if (!has_trumps(play.contract)) return {any, msg("There are no trumps in this round."), 9};
  if ((hand & trumps(play.contract)).empty()) {
    return {msg("{0} has neither the suit led nor a trump, so may play any card.", seat),
            msg("None of them can win the trick."), 8};
  }
  if (!play.rules.contains(HouseRule::free_trumping)) {
    return {msg("{0} has no {1:of}, so must play a trump.", seat, led), trump_duty(play), 8};
  }
  if (play.legal() != hand) {
    return {msg("{0} has no {1:of}, and need not trump.", seat, led), trump_duty(play), 8};
  }
  return {any, msg("By the house rule, nobody has to trump."), 8};
}

MaskReason play_reason(const CardPlay& play, SeenAs seen_as) {
  const Seat seat = play.turn();
  if (play.trick.empty()) return {msg("{0} leads, so may play any card.", seat), {}, 8};
  if (sees_hand(seen_as, seat)) return open_play_reason(play);
  const bool must_trump = has_trumps(play.contract) &&
                          play.trick.led() != trump_suit(play.contract) &&
                          !play.rules.contains(HouseRule::free_trumping);
  return {msg("{0} must follow suit if possible: {1}.", seat, play.trick.led()),
          must_trump ? msg("Failing that, a trump; failing that, any card.") : Text(), 8};
}

Text play_prompt(const CardPlay& play) {
  const Seat seat = play.turn();
  const CardSet hand = play.hands[seat];
  if (play.trick.empty()) return msg("{0}: lead any card.", seat);
  const Suit led = play.trick.led();
  const Card best = play.trick.best(play.contract);
  const CardSet legal = play.legal();
  RuleSet without_overtrump = play.rules;
  without_overtrump.house.remove(HouseRule::overtrump);
  if (legal != playable(hand, play.trick, play.contract, without_overtrump)) {
    return trumps(play.contract).contains(legal)
               ? msg("{0}: play a trump that beats the {1}.", seat, best)
               : msg("{0}: play any card but a trump below the {1}.", seat, best);
  }
  if (hand.in(led).any()) return msg("{0}: follow suit, which is {1}.", seat, led);
  if (legal != hand) return msg("{0}: you have no {1:of}, so play a trump.", seat, led);
  return msg("{0}: you have no {1:of}, so play any card.", seat, led);
}

Text exchange_prompt(const PartRound& round, Seat seat) {
  const SeatSet receivers = round.allowance().receivers();
  if (receivers.size() == 1) {
    return msg("{0}: give a card to {1}, or stop exchanging.", seat, receivers.first());
  }
  return msg("{0}: give a card to {1} or {2}, or stop exchanging.", seat, left_of(seat),
             right_of(seat));
}

}  // namespace

MaskReason mask_reason(const Match& match, SeenAs seen_as) {
  const PartRound& round = match.round();
  const Seat seat = match.turn().value_or(round.caller());
  if (round.known_hand(seat).unknown > 0) seen_as = left_of(seat);
  switch (match.phase()) {
    case Phase::contract: return contract_reason(match, seat);
    case Phase::exchange: return exchange_reason(round, seat);
    case Phase::give_back:
      return {msg("{0} was given a trump, so may return any card.", seat),
              msg("That includes the trump itself."), 5};
    case Phase::discard: return discard_reason(round, seat);
    case Phase::play: return play_reason(round.known_play(), seen_as);
    case Phase::deal:
      return {msg("Nobody has a move until {0} deals.", match.next_dealer()), {}, 3};
    case Phase::over: break;
  }
  return {msg("No moves are left."), outcome(match), 10};
}

Text prompt(const Match& match, SeenAs seen_as) {
  const PartRound& round = match.round();
  if (match.phase() == Phase::over) return outcome(match);
  if (match.phase() == Phase::deal) {
    return msg("Round {0} is next, and {1} deals.", match.next_round_number(), match.next_dealer());
  }
  const Seat seat = *match.turn();
  if (!sees_hand(seen_as, seat) || round.known_seen_hand(seat).unknown > 0)
    return msg("{0} is to move.", seat);
  switch (match.phase()) {
    case Phase::contract:
      return seen_at_call(round.rules()) == hand_size
                 ? msg("{0}: look at your cards and call a contract.", seat)
                 : msg("{0}: look at your first six cards and call a contract.", seat);
    case Phase::exchange: return exchange_prompt(round, seat);
    case Phase::give_back:
      if (!round.exchanges().back().gave) return msg("{0} is to move.", seat);
      return msg("{0}: you were given the {1}, a trump. Return any card.", seat,
                 *round.exchanges().back().gave);
    case Phase::discard: return msg("{0}: pick four cards, then press Discard.", seat);
    default: return play_prompt(round.known_play());
  }
}

Text rule_title(int rule) {
  switch (rule) {
    case 1: return msg("The table");
    case 2: return msg("A trick");
    case 3: return msg("Quotas");
    case 4: return msg("The contract");
    case 5: return msg("The exchange");
    case 6: return msg("The kitty");
    case 7: return msg("The discard");
    case 8: return msg("Playing a card");
    case 9: return msg("No trump and No tricks");
    default: return msg("Points");
  }
}

}  // namespace tric
