#include "engine/ideas/dilemma.hpp"

#include "engine/ideas/equal_moves.hpp"

namespace tric::ideas {

Dilemma::Dilemma(const PlayerView& seen, const PerSeat<CardSet>& possible, const Move& better,
                 const Move& worse)
    : view(seen),
      best(better),
      other(worse),
      hand(seen.hand),
      unseen(unseen_cards(seen)),
      may_hold(possible),
      live(possible[left_of(seen.seat)] | possible[right_of(seen.seat)]),
      trump_suit(trumps(seen.contract.value_or(Contract::no_trump))),
      trick(seen.tricks().back()) {}

bool Dilemma::beats_table(Card card) const {
  const Contract contract = view.contract.value_or(Contract::no_trump);
  return beats(card, trick.best(contract), contract);
}

std::optional<Seat> Dilemma::void_in(Suit suit) const {
  for (const Seat seat : {left_of(view.seat), right_of(view.seat)}) {
    if (unseen.in(suit).any() && may_hold[seat].in(suit).empty()) return seat;
  }
  return std::nullopt;
}

std::optional<Seat> Dilemma::ruffer_of(Suit suit) const {
  for (const Seat seat : {left_of(view.seat), right_of(view.seat)}) {
    if (may_hold[seat].in(suit).empty() && (may_hold[seat] & trump_suit).any()) return seat;
  }
  return std::nullopt;
}

std::optional<Card> Dilemma::near_winner(Suit suit) const {
  if (live.in(suit).empty()) return std::nullopt;
  const CardSet beatable = hand & CardSet::below(live.in(suit).last());
  if (beatable.empty() || unseen_above(beatable.last()).size() > few_cards) return std::nullopt;
  return beatable.last();
}

}  // namespace tric::ideas
