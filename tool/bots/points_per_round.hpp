#pragma once

#include <optional>
#include <span>
#include <vector>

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

// What a sample's points usually vary by, for each of its rounds. A few samples may be alike by
// chance, so one more with this variance is imagined beside them.
inline constexpr double usual_points_variance = 9;
inline constexpr double usual_wins_variance = 0.25;

// The ratio of the sums, with Student's interval. `usual_variance` is 0 only where nothing can
// vary, as for a seeded player against itself.
PointsPerRound estimate(std::span<const PointsSample> samples, double usual_variance);
// From each match's points, deal by deal. A match is one sample. A single match has no other to
// vary from, so there each deal is one.
PointsPerRound estimate_of_matches(const std::vector<std::vector<PointsSample>>& matches,
                                   double usual_variance);

}  // namespace tric
