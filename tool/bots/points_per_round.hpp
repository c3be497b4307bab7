#pragma once

#include <optional>
#include <span>

namespace tric {

// The points that were scored in some rounds. Samples are independent of each other; the rounds
// within one need not be.
struct PointsSample {
  int points = 0;
  int rounds = 0;
};

struct PointsPerRound {
  int rounds = 0;
  std::optional<double> points_per_round;  // none without a round
  std::optional<double> ci95;              // half the width; none unless two samples have rounds
};

// The ratio of the sums, with Student's interval.
PointsPerRound estimate(std::span<const PointsSample> samples);

}  // namespace tric
