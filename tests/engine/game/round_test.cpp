#include <doctest/doctest.h>

#include "tests/engine/game/facts.hpp"

namespace tric::test {
namespace {

Match first_round(const std::string& moves, const std::string& rules = "") {
  return table(rules + "round 1\ndealer east\n" + hands + moves);
}

const std::string the_kitty = "7S 3H 4D 2C";

}  // namespace

TEST_CASE("rules 1 and 4: each seat sees six cards until the call, and nobody the kitty") {
  const Match match = first_round("");
  CHECK(fact(match, "turn") == "south");
  CHECK(fact(match, "south sees hand") == "AS KS QS 9S 5H 3D");
  CHECK(fact(match, "west sees hand") == "JS 8S 3S AH JH 9H");
  CHECK(fact(match, "south sees kitty") == "none");
  CHECK(fact(first_round("contract clubs"), "west sees hand") ==
        "JS 8S 3S AH JH 9H 7H 4H 2H KD QD JD 9D 6D 5D 2D");
}

TEST_CASE("ruling: any seat may deal first, and east does in a new match") {
  CHECK(fact(table("round 1\ndealer south\n" + hands), "turn") == "west");
  CHECK(fact(table("round 1\ndealer west\n" + hands), "turn") == "east");
  CHECK(Match().next_dealer() == Seat::east);
}

TEST_CASE("rule 4: a player calls each contract once, whatever the others have called") {
  const Match match =
      table("round 7\ndealer east\nused south hearts notrump\nused west spades\n" + hands);
  CHECK(fact(match, "legal") == "spades diamonds clubs notricks");
  CHECK(fact(match, "refusal contract hearts") == "contract-used");
  CHECK(fact(match, "refusal play AS") == "wrong-phase");
}

TEST_CASE("rule 6: after the exchange the kitty is shown to all, and the caller holds 20") {
  const std::string start = round_two("south +1 west -1 east 0") + "contract spades\n";
  CHECK(fact(table(start), "south sees kitty") == "none");
  const Match match = table(start + "stop");
  for (const char* seat : {"south", "west", "east"}) {
    CHECK(fact(match, seat + std::string(" sees kitty")) == the_kitty);
  }
  CHECK(fact(match, "choices") == "20");
}

TEST_CASE("rule 7: the caller discards any four, kitty cards and trumps too, in every contract") {
  for (const Contract contract : all_contracts) {
    const Match match = first_round("contract " + std::string(keyword(contract)));
    CHECK(fact(match, "refusal discard " + the_kitty) == "none");
    CHECK(fact(match, "refusal discard AS KH AD 9C") == "none");
    CHECK(fact(match, "refusal discard AS KH AD AC") == "not-held");
    CHECK(match.refusal(Move::discard({Card(Suit::spades, ace)})).value().reason ==
          Reason::discard_four);
  }
}

TEST_CASE("rules 7 and 8: only the caller knows the discards, and then leads") {
  const Match match = first_round("contract spades\ndiscard 9C 5C 4C 2C");
  CHECK(fact(match, "south sees out") == "9C 5C 4C 2C");
  CHECK(fact(match, "west sees out") == "none");
  CHECK(fact(match, "turn") == "south");
  CHECK(fact(match, "choices") == "16");
  CHECK(fact(match, "refusal play 9C") == "not-held");
}

TEST_CASE("hidden-kitty: only the caller sees the kitty") {
  const Match match = first_round("contract spades\ndiscard 9C 5C 4C 2C", "rule hidden-kitty\n");
  CHECK(fact(match, "south sees kitty") == the_kitty);
  CHECK(fact(match, "west sees kitty") == "none");
}

TEST_CASE("discard-first: four of 16 go, and only then is the kitty turned up and taken") {
  const Match before = first_round("contract spades", "rule discard-first\n");
  CHECK(fact(before, "choices") == "16");
  CHECK(fact(before, "south sees kitty") == "none");
  CHECK(fact(before, "refusal discard 9C 5C 4C 2C") == "not-held");
  const Match after = first_round("contract spades\ndiscard 9C 5C 4C 3D", "rule discard-first\n");
  CHECK(fact(after, "holder 2C") == "south");
  CHECK(fact(after, "choices") == "16");
  CHECK(fact(after, "east sees kitty") == the_kitty);
}

TEST_CASE("a position shows every card that is in no hand as out, and ends with its last card") {
  const std::string position =
      "position\ncontract hearts\nhand south AH\nhand west KS\nhand east 9H\n";
  CHECK(fact(table(position), "west sees out").size() == 49 * 3 - 1);
  CHECK(fact(table(position), "west sees kitty") == "none");
  const Match over = table(position + "play AH KS 9H");
  CHECK(fact(over, "phase") == "over");
  CHECK(fact(over, "turn") == "none");
  CHECK(fact(over, "refusal play AH") == "wrong-phase");
}

}  // namespace tric::test
