#include <cmath>

#include "engine/ai/analysis.hpp"
#include "engine/ai/belief/whereabouts.hpp"

namespace tric {
namespace {

constexpr int proposals_for_map = 6000;
// A smaller change in a chance may be sampling noise, and is not given as evidence.
constexpr double least_shift = 0.06;

Text source_of(ai::Inference inference) {
  switch (inference) {
    case ai::Inference::call: return msg("Judging by the call");
    case ai::Inference::exchange: return msg("Judging by the exchange");
    case ai::Inference::discard: return msg("Judging by what callers discard");
    case ai::Inference::plays: break;
  }
  return msg("Judging by the cards played");
}

// The largest change that one inference made to the chances of a card.
void add_shift(ai::Inference inference, const ai::Whereabouts& before, const ai::Whereabouts& after,
               bool kitty_aside, CardBelief& belief) {
  const auto slot = static_cast<std::size_t>(belief.card.index());
  double largest = least_shift;
  Text text;
  for (const Seat seat : all_seats) {
    const double from = before.held[slot][seat];
    const double to = after.held[slot][seat];
    if (std::abs(to - from) <= largest) continue;
    largest = std::abs(to - from);
    text = msg("{0}, the chance that {1} holds it goes from {2} to {3}.", source_of(inference),
               seat, Percent{from}, Percent{to});
  }
  if (!kitty_aside && std::abs(after.aside[slot] - before.aside[slot]) > largest) {
    text = msg("{0}, the chance that it was discarded goes from {1} to {2}.", source_of(inference),
               Percent{before.aside[slot]}, Percent{after.aside[slot]});
  }
  if (!text.empty()) belief.evidence.push_back(std::move(text));
}

bool is_undealt(const PlayerView& view) { return view.phase > Phase::play && !view.contract; }

}  // namespace

std::vector<CardBelief> belief_map(const PlayerView& view) {
  if (is_undealt(view)) return {};
  ai::Inferences inferences;
  ai::Sampler plain(ai::fitted_model(), view, inferences);
  const ai::Knowledge& known = plain.knowledge();
  std::vector<CardBelief> beliefs;
  for (const Card card : sorted(known.unseen)) {
    CardBelief& belief = beliefs.emplace_back(CardBelief{.card = card});
    for (const ai::Clue& clue : known.clues) {
      if (clue.cards.contains(card)) belief.evidence.push_back(clue.text);
    }
  }
  // The inferences are added one at a time, so that each can be told by what it changes.
  ai::Whereabouts found = whereabouts(plain, proposals_for_map);
  for (const ai::Inference inference : ai::all_inferences) {
    if (!applies(inference, view)) continue;
    inferences.add(inference);
    ai::Sampler sampler(ai::fitted_model(), view, inferences);
    const ai::Whereabouts refined = whereabouts(sampler, proposals_for_map);
    for (CardBelief& belief : beliefs) {
      add_shift(inference, found, refined, known.kitty_aside, belief);
    }
    found = refined;
  }
  for (CardBelief& belief : beliefs) {
    const auto slot = static_cast<std::size_t>(belief.card.index());
    belief.held = found.held[slot];
    (known.kitty_aside ? belief.kitty : belief.discards) = found.aside[slot];
  }
  return beliefs;
}

std::vector<SampledDeal> sampled_deals(const PlayerView& view, int count) {
  if (is_undealt(view)) return {};
  ai::Sampler sampler(ai::fitted_model(), view, ai::every_inference);
  std::vector<SampledDeal> deals(static_cast<std::size_t>(std::max(count, 0)));
  for (SampledDeal& deal : deals) deal = sampler.next();
  return deals;
}

}  // namespace tric
