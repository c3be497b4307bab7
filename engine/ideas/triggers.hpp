#pragma once

#include "engine/ideas/claim.hpp"

// The triggers of the ideas, a file for each kind of decision.
namespace tric::ideas {

Claims call_claims(const Dilemma& d);
Claims gift_claims(const Dilemma& d);
// A discard, or the return of a card for a trump.
Claims discard_claims(const Dilemma& d);
// Where tricks are wanted.
Claims lead_claims(const Dilemma& d);
Claims follow_claims(const Dilemma& d);
// In No tricks.
Claims losing_claims(const Dilemma& d);

// For moves that give cards up for nothing, in any phase: what `other` gives up and `best` keeps.
void add_keeping_claims(const Dilemma& d, Claims& claims);

// Whether these cards of one suit are enough to outlast the opponents' with some luck.
bool is_long(CardSet held, const Dilemma& d);
// "You hold 6 diamonds, and 7 more are unseen."
Text suit_count(const Dilemma& d, Suit suit);

inline constexpr double likely = 0.5;
inline constexpr double nearly_sure = 0.75;

constexpr Forecast wins_after_best(Card card, double least = likely) {
  return {&Trial::best, &Fates::won, card, least};
}
constexpr Forecast loses_after_best(Card card) {
  return {&Trial::best, &Fates::won, card, 0, likely};
}

}  // namespace tric::ideas
