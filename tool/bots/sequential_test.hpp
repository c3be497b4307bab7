#pragma once

#include <cstdint>
#include <string_view>

#include "tool/bots/points_per_round.hpp"

namespace tric {

// Two gains, in points a round, of which a test chooses one. `low` is less than `high`.
struct Hypotheses {
  double low = 0;
  double high = 0;
};

enum class TestOutcome : std::uint8_t { undecided, low, high };
std::string_view keyword(TestOutcome outcome);

// Wald's test, to be asked after each sample until it decides. If one of the two gains is the true
// one, it chooses the other at most 5% of the time.
TestOutcome judge(const PointsTally& tally, Hypotheses gains);

}  // namespace tric
