#pragma once

#include <optional>
#include <span>

namespace tric {

// The points that were scored in some rounds. Samples are independent of each other; the rounds
// within one need not be.
struct PointsSample {
  double points = 0;
  int rounds = 0;

  void add(double round_points) {
    points += round_points;
    ++rounds;
  }
};

// Running sums over the samples that have rounds.
class PointsTally {
 public:
  void add(PointsSample sample);

  int samples() const { return samples_; }
  double rounds() const { return rounds_; }
  // These two need a sample.
  double mean() const { return points_ / rounds_; }
  double scatter() const;  // the sum of the squares of each sample's points beyond the mean's

 private:
  int samples_ = 0;
  double points_ = 0;
  double rounds_ = 0;
  double points_squared_ = 0;
  double rounds_squared_ = 0;
  double products_ = 0;
};

struct PointsPerRound {
  int rounds = 0;
  std::optional<double> points_per_round;  // none without a round
  std::optional<double> ci95;              // half the width; none unless two samples have rounds
};

// The ratio of the sums, with Student's interval.
PointsPerRound estimate(std::span<const PointsSample> samples);
// The same from the deals of one match, which are not independent. `may_differ` is false for a
// player against itself.
PointsPerRound estimate_from_deals(std::span<const PointsSample> deals, bool may_differ);

}  // namespace tric
