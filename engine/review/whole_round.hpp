#pragma once

#include <optional>
#include <vector>

#include "engine/ai/belief/inference.hpp"
#include "engine/ai/belief/sampled_deal.hpp"
#include "engine/game/history.hpp"
#include "engine/game/player_view.hpp"

namespace tric {

// The set-up of a match that begins with the view's round, and has the same past.
Setup setup_of_round(const PlayerView& view);

// The round so far, from its deal on, as it may have gone if the cards now lie as in
// `deal`. It gives the seat exactly this view. What the seat never saw is made up with `rng`; there
// is none if what was made up does not fit. The seat saw `first_six` first, if they are given.
std::optional<History> whole_round(const PlayerView& view, const SampledDeal& deal, Rng& rng,
                                   CardSet first_six = {});
// Such rounds drawn by the view's seed, so that each counts alike. Throws Error if none fits.
std::vector<History> sampled_rounds(const PlayerView& view, int count, ai::Inferences inferences);

}  // namespace tric
