#include "engine/ideas/claim.hpp"

#include <algorithm>

namespace tric::ideas {
namespace {

constexpr double fair_part = 1.0 / 3;

Estimate claimed_gain(Claim claim, const PlayerView& view, const Evidence& evidence) {
  switch (claim) {
    case Claim::this_round: return gap_in(evidence.trials, 0);
    case Claim::exchange:
      return estimate(evidence.trials, [](const Trial& trial) {
        return trial.best.won_by_trade - trial.other.won_by_trade;
      });
    case Claim::later_calls: return {evidence.later, 0};
    default: return gain_with(claimed_cards(claim, view, evidence), evidence.trials);
  }
}

}  // namespace

Estimate gap_in(std::span<const Trial> trials, double later) {
  Estimate gap = estimate(trials, [](const Trial& trial) { return trial.gain; });
  gap.mean += later;
  return gap;
}

Estimate gain_with(CardSet cards, std::span<const Trial> trials) {
  return estimate(trials, [&](const Trial& trial) {
    return trial.best.worth * ((cards & trial.best.won).size() - (cards & trial.other.won).size());
  });
}

bool is_confirmed(const Evidence& evidence) {
  const std::span<const Trial> trials = evidence.trials;
  return gap_in(trials.first(trials.size() / 2), evidence.later).clearly_positive() &&
         gap_in(trials.subspan(trials.size() / 2), evidence.later).clearly_positive();
}

CardSet claimed_cards(Claim claim, const PlayerView& view, const Evidence& evidence) {
  if (claim == Claim::elsewhere) return CardSet::pack() - evidence.best.cards;
  CardSet cards;
  if (claim == Claim::with_trumps && view.contract) cards = trumps(*view.contract);
  CardSet differing = evidence.best.cards ^ evidence.other.cards;
  // The same card may go to either of two receivers.
  if (differing.empty()) differing = evidence.best.cards;
  for (const Card card : differing) cards |= CardSet::of(card.suit());
  return cards;
}

bool is_borne_out(Claim claim, const PlayerView& view, const Evidence& evidence) {
  const Estimate gain = claimed_gain(claim, view, evidence);
  return gain.clearly_positive() &&
         gain.mean >= fair_part * gap_in(evidence.trials, evidence.later).mean;
}

}  // namespace tric::ideas
