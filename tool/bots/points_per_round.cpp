#include "tool/bots/points_per_round.hpp"

#include <array>
#include <cmath>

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

PointsPerRound estimate(std::span<const PointsSample> samples) {
  PointsPerRound found;
  double points = 0;
  int count = 0;
  for (const PointsSample& sample : samples) {
    points += sample.points;
    found.rounds += sample.rounds;
    count += sample.rounds > 0 ? 1 : 0;
  }
  if (count == 0) return found;
  const double mean = points / found.rounds;
  found.points_per_round = mean;
  if (count == 1) return found;
  double squares = 0;
  for (const PointsSample& sample : samples) {
    const double off = sample.points - mean * sample.rounds;
    squares += off * off;
  }
  found.ci95 = student_t(count - 1) * std::sqrt(squares * count / (count - 1)) / found.rounds;
  return found;
}

}  // namespace tric
