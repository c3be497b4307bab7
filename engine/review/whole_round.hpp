#pragma once

#include <optional>

#include "engine/ai/belief/sampled_deal.hpp"
#include "engine/game/history.hpp"
#include "engine/game/player_view.hpp"

namespace tric {

// The set-up of a match that begins with the view's round, and has the same past.
Setup setup_of_round(const PlayerView& view);

// In the play: the round so far, from its deal on, as it may have gone if the cards now lie as in
// `deal`. It gives the seat exactly this view. What the seat never saw is made up with `rng`; there
// is none if what was made up does not fit. The seat saw `first_six` first, if they are given.
std::optional<History> whole_round(const PlayerView& view, const SampledDeal& deal, Rng& rng,
                                   CardSet first_six = {});

}  // namespace tric
