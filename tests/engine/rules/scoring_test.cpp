#include <doctest/doctest.h>

#include "tests/engine/game/facts.hpp"

namespace tric::test {
namespace {

// South takes the last trick.
Match played_out(const std::string& contract, const std::string& caller, const std::string& taken) {
  return table("position\ncontract " + contract + "\ncaller " + caller + "\nleader south\ntaken " +
               taken + "\nhand south AD\nhand west 2D\nhand east 3D\nplay AD 2D 3D\n");
}

}  // namespace

TEST_CASE("rules 3 and 10: a point for each trick over the quota of 8, 5 or 3") {
  const std::string taken = "south 9 west 4 east 2";
  CHECK(fact(played_out("spades", "south", taken), "quotas") == "8 5 3");
  CHECK(fact(played_out("spades", "south", taken), "totals") == "2 -1 -1");
  CHECK(fact(played_out("notrump", "west", taken), "quotas") == "3 8 5");
  CHECK(fact(played_out("notrump", "west", taken), "totals") == "7 -4 -3");
}

TEST_CASE("rules 9 and 10: No tricks has limits of 3, 5 and 8, and scores the other way round") {
  const Match match = played_out("notricks", "south", "south 0 west 7 east 8");
  CHECK(fact(match, "quotas") == "3 5 8");
  CHECK(fact(match, "totals") == "2 -2 0");
}

TEST_CASE("rule 10: everyone tied for the highest total wins, and ranks with ten times it") {
  CHECK(fact(played_out("clubs", "south", "south 8 west 4 east 3"), "winners") == "south");
  CHECK(fact(played_out("clubs", "south", "south 8 west 3 east 4"), "winners") == "south east");
  CHECK(fact(played_out("clubs", "south", "south 7 west 5 east 3"), "winners") ==
        "south west east");
  CHECK(ranking_score(7) == 70);
}

}  // namespace tric::test
