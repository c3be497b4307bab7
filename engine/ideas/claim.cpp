#include "engine/ideas/claim.hpp"

#include <algorithm>

#include "engine/ideas/triggers.hpp"

namespace tric::ideas {
namespace {

// Of the gap: what a claim's cards must carry, and what must come about in its way.
constexpr double most_of_gap = 0.5;
constexpr double part_of_gap = 1.0 / 3;

// How many tricks' worth of `way` a play-out has.
int amount_of(Way way, CardSet cards, const Fates& fates) {
  switch (way) {
    case Way::untrumped: return -(cards & fates.trumped).size();
    case Way::ruffing: return (cards & fates.won & fates.off_suit).size();
    case Way::forcing: return fates.forcing.size();
    case Way::led_to: return ((cards & fates.won) - fates.led).size();
    case Way::on_lead: return (cards & fates.won & fates.led).size();
    case Way::thrown: return (cards & fates.off_suit).size();
    case Way::unstuck: return -(cards & fates.won & fates.led).size();
    default: return fates.worth * (cards & fates.won).size();
  }
}

Estimate gain_by(Way way, CardSet cards, std::span<const Trial> trials) {
  return estimate(trials, [&](const Trial& trial) {
    return amount_of(way, cards, trial.best) - amount_of(way, cards, trial.other);
  });
}

bool comes_true(const Forecast& forecast, std::span<const Trial> trials) {
  const double chance = estimate(trials, [&](const Trial& trial) {
                          return ((trial.*forecast.move).*forecast.fate).contains(forecast.card);
                        }).mean;
  return chance >= forecast.least && chance <= forecast.most;
}

bool call_is_borne_out(Way way, std::span<const Trial> trials, const Estimate& gap, double later) {
  const double now = gap.mean - later;
  const double most = most_of_gap * gap.mean;
  if (way == Way::sacrifice) return -now > gap.margin;
  if (way == Way::later_calls) return later >= most;
  const auto by_exchange = [](const Trial& trial) {
    return trial.best.won_by_trade - trial.other.won_by_trade;
  };
  return now >= most && (way == Way::this_round || estimate(trials, by_exchange).mean >= most);
}

bool is_borne_out(const Claim& claim, std::span<const Trial> trials, const Estimate& gap,
                  double later) {
  if (claim.way >= Way::this_round) return call_is_borne_out(claim.way, trials, gap, later);
  const Estimate gain = gain_with(claim.cards, trials);
  return gain.clearly_positive() && gain.mean >= most_of_gap * gap.mean &&
         (claim.way == Way::any ||
          gain_by(claim.way, claim.cards, trials).mean >= part_of_gap * gap.mean) &&
         std::ranges::all_of(claim.forecasts,
                             [&](const Forecast& each) { return comes_true(each, trials); });
}

// The deals on which a claim is chosen, and those on which it is confirmed.
std::array<std::span<const Trial>, 2> halves_of(const Evidence& evidence) {
  const std::span<const Trial> trials = evidence.trials;
  return {trials.first(trials.size() / 2), trials.subspan(trials.size() / 2)};
}

}  // namespace

Claims claims_for(const Dilemma& dilemma) {
  switch (dilemma.view.phase) {
    case Phase::contract: return call_claims(dilemma);
    case Phase::exchange: return gift_claims(dilemma);
    case Phase::play: break;
    default: return discard_claims(dilemma);
  }
  if (dilemma.view.contract == Contract::no_tricks) return losing_claims(dilemma);
  return dilemma.trick.empty() ? lead_claims(dilemma) : follow_claims(dilemma);
}

Estimate gap_in(std::span<const Trial> trials, double later) {
  Estimate gap = estimate(trials, [](const Trial& trial) { return trial.gain; });
  gap.mean += later;
  return gap;
}

Estimate gain_with(CardSet cards, std::span<const Trial> trials) {
  return gain_by(Way::any, cards, trials);
}

bool is_confirmed(const Evidence& evidence) {
  return std::ranges::all_of(halves_of(evidence), [&](std::span<const Trial> half) {
    return gap_in(half, evidence.later).clearly_positive();
  });
}

const Claim* proven_claim(const Claims& claims, const Evidence& evidence) {
  const auto halves = halves_of(evidence);
  const std::array gaps{gap_in(halves[0], evidence.later), gap_in(halves[1], evidence.later)};
  const auto found = std::ranges::find_if(claims, [&](const Claim& claim) {
    return is_borne_out(claim, halves[0], gaps[0], evidence.later) &&
           is_borne_out(claim, halves[1], gaps[1], evidence.later);
  });
  return found == claims.end() ? nullptr : &*found;
}

}  // namespace tric::ideas
