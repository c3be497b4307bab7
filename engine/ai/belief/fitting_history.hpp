#pragma once

#include <optional>

#include "engine/ai/belief/sampled_deal.hpp"
#include "engine/game/history.hpp"
#include "engine/game/player_view.hpp"

namespace tric {

// The round of a view from its deal on, with its past stated, in which the seat has exactly that
// view and the cards now lie as in `deal`. What the seat did not see is made up to fit: the first
// six cards, the exchanges of the other two, a hidden kitty. None if it finds no exchanges that
// lead there, as the sampler allows a few deals that none do.
std::optional<History> history_fitting(const PlayerView& view, const SampledDeal& deal, Rng& rng);

}  // namespace tric
