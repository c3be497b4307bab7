#include "tool/bots/sequential_test.hpp"

#include <array>
#include <cmath>

namespace tric {

std::string_view keyword(Verdict verdict) {
  constexpr std::array<std::string_view, 3> words{"undecided", "low", "high"};
  return words[static_cast<std::size_t>(verdict)];
}

// The likelihoods are normal, each with the variance that suits it best.
Verdict judge(const PointsTally& tally, Hypotheses gains) {
  constexpr double error_rate = 0.05;
  // A few samples may be alike by chance, above all those of two versions of one player. So the
  // scatter starts with that of one imagined sample, whose rounds each vary by this much.
  constexpr double imagined_variance = 9;
  const double samples = tally.samples();
  const double rounds = tally.rounds() / samples;
  const auto misfit = [&](double gain) {
    const double off = (tally.mean() - gain) * rounds;
    return imagined_variance * rounds + tally.scatter() + samples * off * off;
  };
  const double log_ratio = samples / 2 * std::log(misfit(gains.low) / misfit(gains.high));
  if (std::abs(log_ratio) < std::log((1 - error_rate) / error_rate)) return Verdict::undecided;
  return log_ratio > 0 ? Verdict::high : Verdict::low;
}

}  // namespace tric
