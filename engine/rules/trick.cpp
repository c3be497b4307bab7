#include "engine/rules/trick.hpp"

namespace tric {

std::optional<Refusal> refuse_card(Card card, CardSet hand, const Trick& trick, Contract contract,
                                   RuleSet rules) {
  constexpr int rule = 8;
  const CardSet legal = playable(hand, trick, contract, rules);
  if (legal.contains(card)) return std::nullopt;

  // Low cards first, as in "holds 4H 9H".
  const auto listed = [](CardSet cards) {
    std::vector<Text> parts;
    for (const Card held : cards) parts.push_back(verbatim(held));
    return joined(parts);
  };
  const Seat seat = trick.turn();
  const CardSet following = hand.in(trick.led());
  if (following.any() && card.suit() != trick.led()) {
    return Refusal{Reason::must_follow_suit, rule,
                   msg("{0} must follow suit: holds {1}", seat, listed(following))};
  }
  const CardSet held_trumps = hand & trumps(contract);
  if (!held_trumps.contains(card)) {
    return Refusal{
        Reason::must_trump, rule,
        msg("{0} has no {1:of} and must trump: holds {2}", seat, trick.led(), listed(held_trumps))};
  }
  return Refusal{Reason::must_overtrump, rule,
                 msg("{0} must beat the {1} when playing a trump: holds {2}", seat,
                     trick.best(contract), listed(legal & held_trumps))};
}

}  // namespace tric
