#include "engine/ai/belief/whereabouts.hpp"

namespace tric::ai {

Whereabouts whereabouts(CardSet unseen, std::size_t count,
                        const std::function<SampledDeal(std::size_t)>& deal_at) {
  const auto slot = [](Card card) { return static_cast<std::size_t>(card.index()); };
  Whereabouts found;
  double total = 0;
  for (std::size_t at = 0; at < count; ++at) {
    const SampledDeal deal = deal_at(at);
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

Whereabouts whereabouts(Sampler& sampler, int proposals) {
  return whereabouts(sampler.knowledge().unseen, static_cast<std::size_t>(proposals),
                     [&sampler](std::size_t) { return sampler.propose(); });
}

}  // namespace tric::ai
