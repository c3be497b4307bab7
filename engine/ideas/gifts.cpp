#include "engine/ideas/triggers.hpp"

namespace tric::ideas {
namespace {

// The higher cards that a gift may fetch.
CardSet prizes_for(const Dilemma& d, const Move& gift) {
  return d.may_hold[gift.receiver] & CardSet::above(gift.card());
}

// Why the seat can expect little for this gift; empty if it can't tell.
Text poor_prospect(const Dilemma& d, const Move& gift) {
  const Card card = gift.card();
  if (!automatic_answer(card, {}, d.view.contract.value_or(Contract::no_trump), d.view.rules)) {
    return msg("For the trump {0}, {1} may hand back any card at all.", card, gift.receiver);
  }
  const CardSet prizes = prizes_for(d, gift);
  if (prizes.empty())
    return msg("{1} has nothing higher to hand back for {0}.", card, gift.receiver);
  if ((d.unseen & CardSet::above(prizes.last())).any() ||
      (d.hand & CardSet::above(prizes.last())).any()) {
    return msg("The best that {1} could hand back for {0} is {2}.", card, gift.receiver,
               prizes.last());
  }
  return {};
}

void stop_in_time(const Dilemma& d, Claims& claims) {
  if (d.best.kind != Move::Kind::stop) return;
  const Card card = d.other.card();
  const Text prospect = poor_prospect(d, d.other);
  const Text risk =
      msg("If {1} has nothing above {0}, you may get a lower card for it.", card, d.other.receiver);
  const bool may_lose = !d.view.rules.contains(HouseRule::gift_counts) &&
                        (d.may_hold[d.other.receiver] & CardSet::below(card)).any();
  if (prospect.empty() && !may_lose) return;
  claims.push_back({Idea::stop_in_time, joined({prospect.empty() ? risk : prospect,
                                                msg("Keep the hand that you have.")})});
}

void fish_for_top(const Dilemma& d, Claims& claims) {
  if (d.best.kind != Move::Kind::give) return;
  const Card card = d.best.card();
  const CardSet prizes = prizes_for(d, d.best);
  if (d.is_trump(card) || prizes.empty()) return;
  const bool rival = d.other.kind == Move::Kind::give;
  if (rival && d.other.receiver == d.best.receiver &&
      CardSet::above(card).contains(d.other.cards)) {
    claims.push_back({Idea::fish_for_top,
                      msg("{0} and {1} both ask for the receiver's highest card of that suit, so "
                          "give the lower.",
                          card, d.other.card()),
                      CardSet::of(card.suit())});
    return;
  }
  std::vector<Text> facts{msg("You lack {2}, and if {1} has it, {0} fetches it.", card,
                              d.best.receiver, prizes.last())};
  const CardSet support = d.hand & CardSet::above(card);
  if (support.any() && support.last().rank() >= ten &&
      support.last().rank() < prizes.last().rank()) {
    facts.push_back(msg("Your {0} then has one card fewer to fear.", support.last()));
  }
  const Text poorer = rival ? poor_prospect(d, d.other) : Text();
  if (!poorer.empty()) facts.push_back(poorer);
  claims.push_back({Idea::fish_for_top, joined(facts), CardSet::of(card.suit())});
  if (poorer.empty()) return;
  claims.push_back({Idea::fish_for_top, joined(facts),
                    CardSet::of(card.suit()) | CardSet::of(d.other.card().suit())});
}

}  // namespace

Claims gift_claims(const Dilemma& d) {
  Claims claims;
  stop_in_time(d, claims);
  fish_for_top(d, claims);
  return claims;
}

}  // namespace tric::ideas
