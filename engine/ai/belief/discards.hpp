#pragma once

#include <span>

#include "engine/ai/belief/knowledge.hpp"
#include "engine/ai/belief/sampled_deal.hpp"
#include "engine/ai/policy/policy.hpp"

namespace tric::ai {

// How closely a caller is supposed to follow the policy.
inline constexpr Fidelity discard_fidelity{.sharpness = 55, .slips = 0.03};

// Four cards at random are hardly ever a likely discard. So the caller's unseen cards are split
// anew, as the policy would split them, and the weight makes up for the splits that were not open.
void redraw_discards(const Model& model, const PlayerView& view, const Knowledge& known,
                     const PerPlace<CardSet>& barred, Rng& rng,
                     std::span<SampledDeal, batch_size> deals);

}  // namespace tric::ai
