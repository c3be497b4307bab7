#pragma once

#include <vector>

#include "engine/ai/analysis.hpp"
#include "engine/ai/policy/policy.hpp"
#include "engine/ideas/estimate.hpp"
#include "engine/ideas/evidence.hpp"

// One move on one deal, and what the figures make of many. The search and the table of its deals
// both come down to these.
namespace tric::ai {

// How the others play in the deal of this number.
Noise noise_for(const PlayerView& view, std::size_t deal);

// Makes `move` for the seat to move, plays on to the last card, and tells of that seat's cards.
ideas::Fates play_out_after(const Model& model, ImaginedRound& table, const Move& move,
                            const Noise& noise);
// The same, more slowly, and tells every move: `move` first.
std::vector<LineStep> steps_after(const Model& model, ImaginedRound& table, const Move& move,
                                  const Noise& noise);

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
