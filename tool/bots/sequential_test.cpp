#include "tool/bots/sequential_test.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace tric {

std::string_view keyword(TestOutcome outcome) {
  constexpr std::array<std::string_view, 3> words{"undecided", "low", "high"};
  return words[static_cast<std::size_t>(outcome)];
}

// The likelihoods are normal, each with the variance that suits it best.
TestOutcome judge(const PointsTally& tally, Hypotheses gains) {
  constexpr double error_rate = 0.05;
  const double samples = tally.samples();
  const double rounds = tally.rounds() / samples;
  const double imagined = usual_points_variance * rounds;
  // Two versions of one player may tie in most matches, and differ by a large swing in a few. The
  // variance is taken to be no less than such swings would give, if they made up the whole gap.
  const double swing = 7 * std::sqrt(rounds);
  const double least = samples * (gains.high - gains.low) * rounds * swing / 2;
  const auto misfit = [&](double gain) {
    const double off = (tally.mean() - gain) * rounds;
    return imagined + std::max(tally.scatter(), least) + samples * off * off;
  };
  const double log_ratio = samples / 2 * std::log(misfit(gains.low) / misfit(gains.high));
  if (std::abs(log_ratio) < std::log((1 - error_rate) / error_rate)) return TestOutcome::undecided;
  return log_ratio > 0 ? TestOutcome::high : TestOutcome::low;
}

}  // namespace tric
