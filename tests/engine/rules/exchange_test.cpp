#include <doctest/doctest.h>

#include "tests/engine/game/facts.hpp"

namespace tric::test {
namespace {

Match exchanging(const std::string& moves, const std::string& balance = "south +3 west -3 east 0",
                 const std::string& rules = "") {
  return table(rules + round_two(balance) + "contract spades\n" + moves);
}

Match with_rules(const std::string& rules, const std::string& moves) {
  return exchanging(moves, "south +3 west -3 east 0", rules);
}

const std::string two_down = "south +3 west -1 east -2";

}  // namespace

TEST_CASE("rule 5: there is an exchange only with trumps, and only if someone is up") {
  CHECK(fact(exchanging(""), "phase") == "exchange");
  CHECK(fact(exchanging("", "south 0 west 0 east 0"), "phase") == "discard");
  for (const char* call : {"contract notrump", "contract notricks"}) {
    const Match match = table(round_two("south +3 west -3 east 0") + call);
    CHECK(fact(match, "phase") == "discard");
    CHECK(match.refusal(Move::stop()).value().rule == 9);
  }
}

TEST_CASE("rule 5: a plain card fetches the receiver's highest of its suit") {
  const Match match = exchanging("give 5H west");
  CHECK(fact(match, "holder 5H") == "west");
  CHECK(fact(match, "holder AH") == "south");
  CHECK(fact(match, "allowance") == "2 -2 0");
}

TEST_CASE("ruling: the highest card is the highest before the gift, even if it is lower") {
  CHECK(fact(exchanging("give AD west"), "exchanges") == "south AD west KD");
}

TEST_CASE("ruling: a gift that comes back uses up an exchange of both players") {
  const Match match = exchanging("give 4C west");
  CHECK(fact(match, "holder 4C") == "south");
  CHECK(fact(match, "allowance") == "2 -2 0");
  CHECK(fact(exchanging("give 4C west\ngive 4C west\ngive 4C west"), "phase") == "discard");
}

TEST_CASE("ruling: for a trump the receiver returns any of 17 cards") {
  const Match match = exchanging("give 2S west");
  CHECK(fact(match, "phase") == "return");
  CHECK(fact(match, "turn") == "west");
  CHECK(fact(match, "choices") == "17");
  CHECK(fact(match, "refusal return 2S") == "none");
  CHECK(fact(match, "refusal return AS") == "not-held");
  CHECK(fact(match, "refusal stop") == "wrong-phase");
  const Match returned = exchanging("give 2S west\nreturn 2D");
  CHECK(fact(returned, "holder 2D") == "south");
  CHECK(fact(returned, "turn") == "south");
}

TEST_CASE("the last exchange is answered before the kitty is taken") {
  const Match match = exchanging("give 2S west", "south +1 west -1 east 0");
  CHECK(fact(match, "phase") == "return");
  CHECK(fact(match, "south sees kitty") == "none");
}

TEST_CASE("ruling: a card received may be given on, handed back or discarded") {
  CHECK(fact(exchanging("give 3D east\ngive TD west", two_down), "holder TD") == "west");
  CHECK(fact(exchanging("give AD west\ngive 3D west"), "holder AD") == "south");
  CHECK(fact(exchanging("give 5H west\nstop"), "refusal discard AH 2C 4C 5C") == "none");
}

TEST_CASE("ruling: cards go only to players who are down, and no more than they were down") {
  CHECK(fact(exchanging(""), "refusal give 5H east") == "not-down");
  CHECK(fact(exchanging(""), "refusal give 5H south") == "not-down");
  CHECK(fact(exchanging("", two_down), "receivers") == "west east");
  CHECK(fact(exchanging("give 5H west", two_down), "refusal give 8H west") == "received-enough");
  CHECK(fact(exchanging("give 5H west", two_down), "refusal give 8H east") == "none");
}

TEST_CASE("ruling: of two players up, the higher quota goes first and finishes first") {
  CHECK(fact(exchanging("", "south +1 west +2 east -3"), "turn") == "south");
  CHECK(fact(exchanging("", "south +1 west -3 east +2"), "turn") == "south");
  const std::string balance = "south -5 west +2 east +3";
  CHECK(fact(exchanging("", balance), "turn") == "west");
  CHECK(fact(exchanging("give 2H south", balance), "turn") == "west");
  CHECK(fact(exchanging("give 2H south\ngive 2D south", balance), "turn") == "east");
}

TEST_CASE("ruling: stop ends all of that giver's exchanges, and not the other's") {
  const std::string balance = "south -5 west +2 east +3";
  CHECK(fact(exchanging("stop", balance), "turn") == "east");
  CHECK(fact(exchanging("stop\nstop", balance), "phase") == "discard");
}

TEST_CASE("ruling: the third player sees who gave to whom, and no card") {
  const Match match = exchanging("give 5H west\ngive 2S west");
  CHECK(fact(match, "east sees exchanges") == "south ? west ?, south ? west ?");
  CHECK(fact(match, "west sees exchanges") == "south 5H west AH, south 2S west ?");
}

TEST_CASE("gift-counts: the gift comes back unless the receiver has a higher card") {
  CHECK(fact(with_rules("rule gift-counts\n", "give AD west\ngive 3D west"), "exchanges") ==
        "south AD west AD, south 3D west KD");
  CHECK(fact(with_rules("rule gift-counts\n", "give AS west"), "phase") == "return");
}

TEST_CASE("trump-returns-highest: a trump is answered like any other card") {
  const std::string rule = "rule trump-returns-highest\n";
  CHECK(fact(with_rules(rule, "give AS west"), "exchanges") == "south AS west JS");
  CHECK(fact(with_rules(rule + "rule gift-counts\n", "give AS west"), "exchanges") ==
        "south AS west AS");
}

}  // namespace tric::test
