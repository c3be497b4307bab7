#include "engine/ai/belief/whereabouts.hpp"

namespace tric::ai {

Whereabouts whereabouts(Sampler& sampler, int proposals) {
  const CardSet unseen = sampler.knowledge().unseen;
  const auto slot = [](Card card) { return static_cast<std::size_t>(card.index()); };
  Whereabouts found;
  double total = 0;
  for (int count = 0; count < proposals; ++count) {
    const SampledDeal deal = sampler.propose();
    total += deal.weight;
    for (const Seat seat : all_seats) {
      for (const Card card : deal.hands[seat] & unseen) found.held[slot(card)][seat] += deal.weight;
    }
    for (const Card card : (deal.kitty | deal.discards) & unseen) {
      found.aside[slot(card)] += deal.weight;
    }
  }
  for (const Card card : unseen) {
    for (const Seat seat : all_seats) found.held[slot(card)][seat] /= total;
    found.aside[slot(card)] /= total;
  }
  return found;
}

}  // namespace tric::ai
