#include <algorithm>

#include "engine/ideas/triggers.hpp"

namespace tric::ideas {
namespace {

CardSet ranked(CardSet cards, int lowest, int highest) {
  CardSet found;
  for (const Card card : cards) {
    if (card.rank() >= lowest && card.rank() <= highest) found.add(card);
  }
  return found;
}

// Only a call of a suit opens the exchange, which favours whoever is up.
void mind_the_exchange(const Dilemma& d, Claims& claims) {
  const bool opens = exchange_follows(d.best.contract, d.view.rules);
  if (opens == exchange_follows(d.other.contract, d.view.rules)) return;
  const int balance = d.view.balance[d.view.seat];
  if (opens && balance > 0) {
    claims.push_back({.idea = Idea::use_exchange,
                      .fact = msg("You are up by {0}. With {1} as trumps you may exchange low "
                                  "cards for high ones, but {2} has no exchange.",
                                  balance, d.best.contract, d.other.contract),
                      .way = Way::exchange});
  } else if (!opens && balance < 0) {
    claims.push_back({.idea = Idea::dodge_exchange,
                      .fact = msg("You are down by {0}. With {2} as trumps the exchange is likely "
                                  "to cost you high cards, but {1} has no exchange.",
                                  -balance, d.best.contract, d.other.contract),
                      .way = Way::exchange});
  }
}

void call_length(const Dilemma& d, Claims& claims) {
  const CardSet held = d.hand & trumps(d.best.contract);
  const CardSet rival = d.hand & trumps(d.other.contract);
  const auto is_longer = [&](Contract open) {
    return d.view.legal.contracts.contains(open) && (d.hand & trumps(open)).size() > held.size();
  };
  if (held.size() < 2 || std::ranges::any_of(all_contracts, is_longer)) return;
  const Suit suit = held.first().suit();
  if (held.size() > rival.size()) {
    claims.push_back({.idea = Idea::call_length,
                      .fact = msg("Of the suits that you may call, none is longer than your {0}, "
                                  "{1}. The more trumps you hold, the more tricks they take.",
                                  suit, held),
                      .way = Way::this_round});
  } else if (held.last().rank() > rival.last().rank()) {
    claims.push_back({.idea = Idea::call_length,
                      .fact = msg("Your {0} and {1} are equally long, but {2} is higher than {3}.",
                                  suit, rival.first().suit(), held.last(), rival.last()),
                      .way = Way::this_round});
  }
}

void call_high(const Dilemma& d, Claims& claims) {
  const CardSet high = ranked(d.hand, jack, ace);
  if (d.best.contract != Contract::no_trump || 3 * high.size() < d.hand.size()) return;
  claims.push_back({.idea = Idea::call_high,
                    .fact = msg("You can see {0}, and in No trump nobody can trump them.", high),
                    .way = Way::this_round});
}

void call_low(const Dilemma& d, Claims& claims) {
  constexpr int eight = 6;
  const CardSet low = ranked(d.hand, 0, eight);
  if (d.best.contract != Contract::no_tricks || 2 * low.size() < d.hand.size()) return;
  claims.push_back({.idea = Idea::call_low,
                    .fact = msg("{0} are of little use for taking tricks, but in No tricks they "
                                "keep you out of them.",
                                low),
                    .way = Way::this_round});
}

void plan_ahead(const Dilemma& d, Claims& claims) {
  if (d.view.rules.contains(HouseRule::repeat_contracts)) return;
  claims.push_back({.idea = Idea::spend_contract,
                    .fact = msg("{1} would score more in this round, but you can call it only "
                                "once. Use up {0} now, and keep the more useful call.",
                                d.best.contract, d.other.contract),
                    .way = Way::sacrifice});
  claims.push_back({.idea = Idea::save_contract,
                    .fact = msg("{1} can be called only once, and will do more for a later hand "
                                "than {0} would. Keep it until you need it.",
                                d.best.contract, d.other.contract),
                    .way = Way::later_calls});
}

}  // namespace

Claims call_claims(const Dilemma& d) {
  Claims claims;
  for (const auto trigger : {mind_the_exchange, call_length, call_high, call_low, plan_ahead})
    trigger(d, claims);
  return claims;
}

}  // namespace tric::ideas
