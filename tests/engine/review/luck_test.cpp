#include "engine/review/luck.hpp"

#include <doctest/doctest.h>

#include <cmath>
#include <vector>

#include "engine/ai/player_spec.hpp"
#include "engine/ideas/estimate.hpp"

namespace tric {
namespace {

ideas::Estimate mean_of(const std::vector<double>& values) {
  return ideas::estimate(
      values.size(), [](std::size_t /*any*/) { return 1.0; },
      [&](std::size_t index) { return values[index]; });
}

// The random caller loses points by its calls, and that must not pass for bad luck.
TEST_CASE("luck averages nothing whoever calls, and accounts for most of a score's scatter") {
  const auto pupil = make_player(parse_player("pupil"));
  for (const char* name : {"pupil", "random"}) {
    const auto caller = make_player(parse_player(name));
    std::vector<double> luck;
    std::vector<double> points;
    std::vector<double> rest;
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
      Match match(Setup{.rounds = 3, .first_round = 3});
      match.apply(seeded_deal(seed, 3));
      while (const std::optional<Seat> turn = match.turn()) {
        Player& player = match.phase() == Phase::contract ? *caller : *pupil;
        match.apply(player.decide(view_of(match, *turn), {}).move);
      }
      luck.push_back(luck_of_the_deal(match, seed)[Seat::south]);
      points.push_back(match.totals()[Seat::south]);
      rest.push_back(points.back() - luck.back());
    }
    CHECK(std::abs(mean_of(luck).mean) < 1.5 * mean_of(luck).margin);
    CHECK(mean_of(rest).margin < 0.8 * mean_of(points).margin);
  }
}

}  // namespace
}  // namespace tric
