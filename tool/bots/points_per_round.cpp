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

PointsPerRound estimate(std::span<const PointsSample> samples) {
  PointsTally tally;
  for (const PointsSample& sample : samples) tally.add(sample);
  const int count = tally.samples();
  PointsPerRound found{static_cast<int>(tally.rounds())};
  if (count > 0) found.points_per_round = tally.mean();
  if (count > 1) {
    found.ci95 =
        student_t(count - 1) * std::sqrt(tally.scatter() * count / (count - 1)) / tally.rounds();
  }
  return found;
}

PointsPerRound estimate_from_deals(std::span<const PointsSample> deals, bool may_differ) {
  // The exchange carries part of a round's points into the next. That makes the variance of the
  // mean up to twice what independent deals would give, and one match is too short to measure it.
  PointsPerRound found = estimate(deals);
  if (!found.ci95) return found;
  if (may_differ) {
    // Like players often tie on every deal. The interval is no less than if one were a point off.
    const auto count = std::ranges::count_if(deals, &PointsSample::rounds);
    found.ci95 = std::max(*found.ci95, student_t(static_cast<int>(count) - 1) / found.rounds);
  }
  *found.ci95 *= std::numbers::sqrt2;
  return found;
}

}  // namespace tric
