#include "engine/solver/duck_search.hpp"

#include <doctest/doctest.h>

#include "tests/engine/solver/brute_force.hpp"

namespace tric::test {

// The real search makes up for all that this one misses, so it is checked alone.
TEST_CASE("solver: what the duck search proves is true, and it proves nearly all that is") {
  Rng rng(9);
  solving::SharedSearch work{solving::ProofTable(default_solver_bytes), solving::fitted_ordering()};
  constexpr int positions = 3000;
  int tight = 0;
  for (int i = 0; i < positions; ++i) {
    const int cards = i % 20 == 19 ? 5 : 2 + rng.below(3);
    const CardPlay play = random_position(rng, cards, Contract::no_tricks);
    const int good = cards - (brute_force(play, Seat::south) - play.taken[Seat::south]);
    const solving::Layout layout = solving::node_of(play, Seat::south).layout;
    const auto proves = [&](int need) {
      solving::Room needed;
      return solving::DuckSearch(work).proves(layout, solving::Room::of(layout), need, needed);
    };
    REQUIRE_FALSE_MESSAGE((good < cards && proves(good + 1)), describe(play));
    tight += good == 0 || proves(good) ? 1 : 0;
  }
  CHECK(tight > positions * 3 / 4);
}

}  // namespace tric::test
