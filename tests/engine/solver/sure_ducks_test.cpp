#include "engine/solver/sure_ducks.hpp"

#include <doctest/doctest.h>

#include "tests/engine/solver/brute_force.hpp"
#include "tests/engine/solver/plain_solver.hpp"

namespace tric::test {

TEST_CASE("solver: what counting tells of No tricks is true") {
  Rng rng(10);
  int exact_exits = 0;
  int ducking = 0;
  int stuck = 0;
  for (int i = 0; i < 6000; ++i) {
    const int cards = 2 + rng.below(5);
    const CardPlay play = random_position(rng, cards, Contract::no_tricks);
    const solving::Layout layout = solving::node_of(play, Seat::south).layout;
    const int good = cards + play.taken[Seat::south] - PlainSolver(8).tricks(play, Seat::south);
    for (const int rival : {1, 2}) {
      const int place = (layout.solo + rival) % seat_count;
      REQUIRE_FALSE_MESSAGE(solving::sure_exits(layout, place, good + 1), describe(play));
      exact_exits += int{good > 1 && solving::sure_exits(layout, place, good)};
    }
    if (layout.solo == 0 && solving::stuck_on_lead(layout)) {
      REQUIRE_MESSAGE(good == 0, describe(play));
      ++stuck;
    } else if (layout.solo != 0 && solving::ducks_all(layout)) {
      REQUIRE_MESSAGE(good == cards, describe(play));
      ++ducking;
    }
  }
  CHECK(std::min({exact_exits, ducking, stuck}) > 100);
}

}  // namespace tric::test
