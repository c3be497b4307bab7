#pragma once

#include <span>

#include "engine/ai/belief/habits.hpp"
#include "engine/ai/belief/knowledge.hpp"
#include "engine/ai/belief/sampled_deal.hpp"
#include "engine/ai/policy/policy.hpp"

namespace tric::ai {

// How closely a caller is supposed to follow the policy.
inline constexpr Fidelity discard_fidelity{.sharpness = 65, .slips = 0.03};
// The share of callers who discard the lowest of equal cards, and not just any.
inline constexpr float lowest_discarded = 0.8F;

// From the odds that the caller has kept a card, a guess at those that they kept or discarded it.
constexpr double kept_or_discarded(double kept) { return 0.85 * kept + 0.15; }

// Four cards at random are hardly ever a likely discard. So the caller's unseen cards are split
// anew, as the policy would split them, and the weight makes up for the splits that were not open.
// It also corrects that guess, by which the deals must have been dealt, to the odds of `kept`.
void redraw_discards(const Model& model, const PlayerView& view, const Knowledge& known,
                     const PerPlace<CardSet>& barred, const CardOdds& kept, Rng& rng,
                     std::span<SampledDeal, batch_size> deals);

}  // namespace tric::ai
