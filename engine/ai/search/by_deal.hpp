#pragma once

#include <cmath>

#include "engine/ai/policy/noise.hpp"
#include "engine/game/player_view.hpp"
#include "engine/ideas/estimate.hpp"

// What the search and the table of its deals must agree on.
namespace tric::ai {

// How the others play in the deal of this number.
inline Noise noise_for(const PlayerView& view, std::size_t deal) {
  return {mix_seed(view.seed, 2 + deal), {left_of(view.seat), right_of(view.seat)}};
}

// The few deals that a move has met may have been lucky ones. So its figure is the leader's, plus
// the gap between the two on those deals, unless its own mean is the surer.
template <typename Weight, typename Own, typename Leaders>
ideas::Estimate by_the_leader(Weight weight, std::size_t own_deals, Own own,
                              std::size_t leaders_deals, Leaders leaders) {
  const ideas::Estimate alone = ideas::estimate(own_deals, weight, own);
  if (own_deals >= leaders_deals) return alone;
  const ideas::Estimate base = ideas::estimate(leaders_deals, weight, leaders);
  const ideas::Estimate ahead = ideas::estimate(
      own_deals, weight, [&](std::size_t deal) { return own(deal) - leaders(deal); });
  const double margin = std::sqrt(base.margin * base.margin + ahead.margin * ahead.margin);
  return margin < alone.margin ? ideas::Estimate{base.mean + ahead.mean, margin} : alone;
}

}  // namespace tric::ai
