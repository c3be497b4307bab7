#include "engine/ai/belief/leaning.hpp"

#include <doctest/doctest.h>

#include <array>
#include <cmath>

namespace tric::ai {
namespace {

TEST_CASE("a leaning dealer deals the heavy deals more often, and its weights stay fair") {
  const Card telling(Suit::spades, ace);
  Dealer::Odds even;
  even.fill({1, 1, 1});
  LeaningDealer dealer(CardSet::of(Suit::spades), {5, 5, 3}, even, true);
  Rng rng(1);
  std::array<double, 3> on_the_left{};
  for (double& share : on_the_left) {
    constexpr int deals = 4000;
    double all = 0;
    double with_it = 0;
    for (int dealt = 0; dealt < deals; ++dealt) {
      const CardSet left = dealer.on_the_left(dealer.deal(rng));
      const double weight = dealer.fairness(left) * (left.contains(telling) ? 1 : 8);
      dealer.note(left, weight);
      all += weight / deals;
      if (!left.contains(telling)) continue;
      with_it += weight / deals;
      share += 1.0 / deals;
    }
    CHECK(std::abs(all - (8 + 5 * 8) / 13.0) < 0.15);
    CHECK(std::abs(with_it - 8 / 13.0) < 0.07);
    dealer.lean();
  }
  CHECK(std::abs(on_the_left.front() - 8 / 13.0) < 0.03);
  CHECK(std::abs(on_the_left.back() - 8 / 48.0) < 0.03);
}

}  // namespace
}  // namespace tric::ai
