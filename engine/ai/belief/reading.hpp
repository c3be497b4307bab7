#pragma once

#include <span>

#include "engine/ai/belief/sampled_deal.hpp"
#include "engine/ai/policy/policy.hpp"

namespace tric::ai {

// Multiplies each deal's weight by the chance that the seats other than `viewer` would have played
// these cards, or equal ones. Each may be a keen player, a loose one, or one who mostly follows the
// rules of thumb. `opening` is the round before the first card, and its hands hold what each has
// since played.
void weigh_by_plays(const Model& model, const ImaginedRound& opening, std::span<const Card> plays,
                    Seat viewer, std::span<SampledDeal> deals);

}  // namespace tric::ai
