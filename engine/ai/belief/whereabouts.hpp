#pragma once

#include <functional>

#include "engine/ai/belief/sampler.hpp"

namespace tric::ai {

// For each card, by its index, the chance that it is in each hand, and that it is aside.
struct Whereabouts {
  std::array<PerSeat<double>, 64> held{};
  std::array<double, 64> aside{};
};

// The weighted shares among `count` deals.
Whereabouts whereabouts(CardSet unseen, std::size_t count,
                        const std::function<SampledDeal(std::size_t)>& deal_at);
// Among this many proposals.
Whereabouts whereabouts(Sampler& sampler, int proposals);

}  // namespace tric::ai
