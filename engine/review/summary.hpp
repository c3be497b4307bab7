#pragma once

#include <array>
#include <vector>

#include "engine/game/history.hpp"
#include "engine/game/review.hpp"

namespace tric {

// A return counts under the exchange.
inline constexpr std::array graded_phases{Phase::contract, Phase::exchange, Phase::discard,
                                          Phase::play};

struct PhaseLoss {
  int decisions = 0;
  double loss = 0;  // expected points, in all
};

// One finished round. Skill is what the others' errors gave a player, half of each one's loss, less
// its own loss; luck is the rest of its points. Each adds up to zero over the table.
struct RoundSplit {
  int round = 0;
  int points = 0;
  double skill = 0;
  double luck = 0;
};

struct PlayerSummary {
  PhaseLoss all;
  std::array<PhaseLoss, graded_phases.size()> by_phase;  // in the order of graded_phases
  std::array<int, 4> verdicts{};  // how many of each, in the order of Verdict
  std::vector<Grade> worst;       // up to three, the worst first; none that is `fine`
  std::vector<RoundSplit> rounds;
  int points = 0;  // these three are the sums of `rounds`
  double skill = 0;
  double luck = 0;
};

// `review` must be of that line, or of the start of it.
PerSeat<PlayerSummary> summarise(const History& history, const Review& review, LineId line);

}  // namespace tric
