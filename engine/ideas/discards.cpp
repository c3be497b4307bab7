#include "engine/ideas/triggers.hpp"

namespace tric::ideas {
namespace {

// What only the better move gives up, and what only the other does.
CardSet spent_cards(const Dilemma& d) { return d.best.cards - d.other.cards; }
CardSet saved_cards(const Dilemma& d) { return d.other.cards - d.best.cards; }

Text keep_and_spend(const Dilemma& d, CardSet keeping) {
  return msg("Keep {0}, and let {1} go.", saved_cards(d) & keeping, spent_cards(d));
}

bool keeps_more_of(const Dilemma& d, Suit suit) {
  return d.best.cards.in(suit).size() < d.other.cards.in(suit).size();
}

void make_void(const Dilemma& d, Suit suit, Claims& claims) {
  const CardSet held = d.hand.in(suit);
  if (held.empty() || d.is_trump(held.first()) || !d.best.cards.contains(held) ||
      d.other.cards.contains(held) || ((d.hand - d.best.cards) & d.trump_suit).empty()) {
    return;
  }
  const bool kitty_to_come = d.view.phase == Phase::discard && d.hand.size() == hand_size;
  claims.push_back({Idea::make_void,
                    kitty_to_come ? msg("Without {0} you have no {1:of}, and can trump that suit "
                                        "unless the kitty brings one.",
                                        held, suit)
                                  : msg("Without {0} you have no {1:of}, and can trump that suit "
                                        "from the first time that it is led.",
                                        held, suit),
                    d.trump_suit, Way::ruffing});
}

void keep_guard(const Dilemma& d, Suit suit, Claims& claims) {
  if (!keeps_more_of(d, suit)) return;
  const Card head = d.hand.in(suit).last();
  const CardSet over = d.unseen_above(head);
  const int guards_left = (d.hand - d.other.cards).in(suit).size() - 1;
  if (head.rank() < queen || !d.can_be_topped(head) || d.other.cards.contains(head) ||
      d.best.cards.contains(head) || guards_left > over.size()) {
    return;
  }
  claims.push_back({Idea::keep_guard,
                    joined({msg("{0} needs small cards beside it, to play under {1}.", head, over),
                            keep_and_spend(d, CardSet::of(suit))}),
                    CardSet::of(suit)});
}

// Those of `cards` that are top, or have one card over them and another beside to force it out.
CardSet winners_among(CardSet cards, const Dilemma& d) {
  CardSet winners;
  for (const Card card : cards - d.trump_suit) {
    const int over = d.unseen_above(card).size();
    if (over == 0 || (over == 1 && d.hand.in(card.suit()).size() > 1)) winners.add(card);
  }
  return winners;
}

CardSet suits_of(CardSet cards) {
  CardSet suits;
  for (const Card card : cards) suits |= CardSet::of(card.suit());
  return suits;
}

void keep_winners(const Dilemma& d, Claims& claims) {
  const CardSet winners = winners_among(saved_cards(d), d);
  if (winners.size() <= winners_among(spent_cards(d), d).size()) return;
  CardSet over;
  for (const Card card : winners) over |= d.unseen_above(card);
  claims.push_back(
      {Idea::keep_winners,
       joined({over.empty() ? msg("No unseen card is above {0}.", winners)
                            : msg("Apart from {1}, no unseen card is above {0}.", winners, over),
               keep_and_spend(d, winners)}),
       suits_of(winners)});
}

void keep_length(const Dilemma& d, Suit suit, Claims& claims) {
  if (!keeps_more_of(d, suit) || d.is_trump(Card(suit, 0)) ||
      !is_long((d.hand - d.best.cards).in(suit), d)) {
    return;
  }
  claims.push_back(
      {Idea::keep_length,
       joined({suit_count(d, suit), msg("When the others run out, even the small ones can win."),
               keep_and_spend(d, CardSet::of(suit))}),
       CardSet::of(suit)});
}

void keep_trumps(const Dilemma& d, Claims& claims) {
  const CardSet saved = saved_cards(d) & d.trump_suit;
  if (saved.empty() || (spent_cards(d) & d.trump_suit).any()) return;
  claims.push_back({Idea::save_trumps,
                    joined({msg("Any trump can take a trick."), keep_and_spend(d, saved)}),
                    d.trump_suit});
}

void bury_danger(const Dilemma& d, Claims& claims) {
  const CardSet kept = d.hand - d.other.cards;
  const CardSet spent = spent_cards(d);
  const CardSet saved = saved_cards(d);
  CardSet exposed;
  for (const Card card : spent) {
    // More cards can be led under it than the hand has with which to play under them.
    const CardSet shields = (kept - spent) & CardSet::below(card);
    const int lower = (d.unseen & CardSet::below(card)).size();
    if (lower > few_cards && lower > 2 * shields.size()) exposed.add(card);
  }
  if (exposed.any()) {
    const Text fact = msg_n(
        "{1} has too few lower cards beside it to stay out of a trick. Discard it, and keep "
        "{2}.",
        "{1} have too few lower cards beside them to stay out of the tricks. Discard them, "
        "and keep {2}.",
        exposed.size(), exposed, saved);
    claims.push_back({Idea::bury_danger, fact, suits_of(exposed)});
    claims.push_back({Idea::bury_danger, fact, CardSet::pack(), Way::unstuck});
  }
  for (const Suit suit : all_suits) {
    const CardSet higher = (d.hand - d.best.cards).in(suit)-saved;
    if (saved.in(suit).empty() || higher.empty()) continue;
    const CardSet low = saved & CardSet::below(higher.last());
    if (low.empty()) continue;
    claims.push_back({Idea::bury_danger,
                      msg("You need {0} to play in place of {1}. Discard {2} instead.", low,
                          higher.last(), spent),
                      CardSet::of(suit)});
  }
}

}  // namespace

bool is_long(CardSet held, const Dilemma& d) {
  return held.size() > 3 || (held.size() == 3 && d.live.in(held.first().suit()).size() <= 4);
}

Text suit_count(const Dilemma& d, Suit suit) {
  const int unseen = d.unseen.in(suit).size();
  return msg_n("You hold {0} card in {1:symbol}, and {2}.", "You hold {0} {1}, and {2}.",
               d.hand.in(suit).size(), suit,
               unseen == 0 ? msg("no more are unseen")
                           : msg_n("{0} more is unseen", "{0} more are unseen", unseen));
}

void add_keeping_claims(const Dilemma& d, Claims& claims) {
  for (const Suit suit : all_suits) make_void(d, suit, claims);
  keep_trumps(d, claims);
  keep_winners(d, claims);
  for (const Suit suit : all_suits) keep_guard(d, suit, claims);
  for (const Suit suit : all_suits) keep_length(d, suit, claims);
}

Claims discard_claims(const Dilemma& d) {
  Claims claims;
  if (d.view.contract == Contract::no_tricks) {
    bury_danger(d, claims);
  } else {
    add_keeping_claims(d, claims);
  }
  return claims;
}

}  // namespace tric::ideas
