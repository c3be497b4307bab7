#include "tool/bots/points_per_round.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace tric {
namespace {

// The 97.5th percentile. Past the table, the series in 1/n is right to 0.005.
double student_t(int freedom) {
  constexpr std::array<double, 6> few{12.706, 4.303, 3.182, 2.776, 2.571, 2.447};
  if (freedom <= static_cast<int>(few.size())) return few[static_cast<std::size_t>(freedom - 1)];
  const double n = freedom;
  return 1.96 + 2.372 / n + 2.822 / (n * n) + 2.556 / (n * n * n);
}

}  // namespace

void PointsTally::add(PointsSample sample) {
  if (sample.rounds == 0) return;
  const double points = sample.points;
  const double rounds = sample.rounds;
  ++samples_;
  points_ += points;
  rounds_ += rounds;
  points_squared_ += points * points;
  rounds_squared_ += rounds * rounds;
  products_ += points * rounds;
}

double PointsTally::scatter() const {
  return std::max(0.0,
                  points_squared_ - 2 * mean() * products_ + mean() * mean() * rounds_squared_);
}

PointsPerRound estimate(std::span<const PointsSample> samples, double usual_variance) {
  PointsTally tally;
  for (const PointsSample& sample : samples) tally.add(sample);
  const int count = tally.samples();
  PointsPerRound found{static_cast<int>(tally.rounds())};
  if (count > 0) found.points_per_round = tally.mean();
  if (count > 1) {
    const double imagined = usual_variance * tally.rounds() / count;
    found.ci95 = student_t(count) * std::sqrt(tally.scatter() + imagined) / tally.rounds();
  }
  return found;
}

PointsPerRound estimate_of_matches(const std::vector<std::vector<PointsSample>>& matches,
                                   double usual_variance) {
  if (matches.size() == 1) {
    PointsPerRound found = estimate(matches.front(), usual_variance);
    // The exchange carries part of a round's points into the next. That makes the variance of the
    // mean up to twice what independent deals would give, and one match is too short to measure it.
    if (found.ci95) *found.ci95 *= std::numbers::sqrt2;
    return found;
  }
  std::vector<PointsSample> samples(matches.size());
  for (std::size_t match = 0; match < matches.size(); ++match) {
    for (const PointsSample& deal : matches[match]) {
      samples[match].points += deal.points;
      samples[match].rounds += deal.rounds;
    }
  }
  return estimate(samples, usual_variance);
}

}  // namespace tric
