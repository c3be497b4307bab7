#include "engine/review/whole_round.hpp"

#include <doctest/doctest.h>

#include "engine/ai/belief/sampler.hpp"
#include "tests/support/random_match.hpp"
#include "tests/support/random_rules.hpp"

namespace tric {
namespace {

SampledDeal as_it_lies(const Round& round) {
  SampledDeal deal{.kitty = round.kitty_taken() ? CardSet() : round.kitty(),
                   .discards = round.discards()};
  for (const Seat seat : all_seats) deal.hands[seat] = round.hand(seat);
  return deal;
}

TEST_CASE("under any rules, a whole round is found for the real cards and for most sampled ones") {
  Rng rng(1);
  int views = 0;
  int real = 0;
  int sampled = 0;
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    const History history = test::random_history(seed, 3, test::random_rules(seed));
    Match match(history.setup());
    for (const Step& step : history.path()) {
      match.apply(step);
      if (match.phase() == Phase::play && rng.below(8) != 0) continue;
      for (const Seat seat : all_seats) {
        const PlayerView view = view_of(match, seat);
        ++views;
        if (whole_round(view, as_it_lies(match.whole_round()), rng)) ++real;
        const SampledDeal deal = ai::Sampler(ai::fitted_model(), view, {}).next();
        const std::optional<History> found = whole_round(view, deal, rng);
        if (!found) continue;
        ++sampled;
        REQUIRE(view_of(found->end(), seat) == view);
        REQUIRE(as_it_lies(found->end().whole_round()) == deal);
      }
    }
  }
  CHECK(real == views);
  CHECK(sampled >= views * 0.97);
}

}  // namespace
}  // namespace tric
