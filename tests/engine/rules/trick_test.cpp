#include <doctest/doctest.h>

#include "tests/engine/game/facts.hpp"

namespace tric::test {
namespace {

// West leads a club or the 9H, and south plays last.
Match south_last(const std::string& south, const std::string& plays,
                 const std::string& contract = "hearts", const std::string& rules = "") {
  return table(rules + "position\ncontract " + contract + "\nleader west\nhand south " + south +
               "\nhand west 7S 9H QC\nhand east KS 8H 3D\nplay " + plays + "\n");
}

const std::string overtrump = "rule overtrump\n";
const std::string free_trumping = "rule free-trumping\n";

}  // namespace

TEST_CASE("rule 2: play goes clockwise, and the winner leads next") {
  CHECK(fact(south_last("AS 2S 2D", "7S"), "turn") == "east");
  CHECK(fact(south_last("AS 2S 2D", "7S KS"), "turn") == "south");
  CHECK(fact(south_last("AS 2S 2D", "7S KS 2S"), "turn") == "east");
  CHECK(fact(south_last("AS 2S 2D", "7S KS AS"), "turn") == "south");
  CHECK(fact(south_last("AS 2S 2D", "7S KS AS"), "legal") == "2S 2D");
}

TEST_CASE("rule 8: follow suit, else trump, else play anything") {
  const Match follows = south_last("2S AH 2D", "7S KS");
  CHECK(fact(follows, "legal") == "2S");
  CHECK(fact(follows, "refusal play AH") == "must-follow-suit");
  CHECK(fact(follows, "refusal play AC") == "not-held");
  const Match trumps = south_last("AH 2H 2D", "7S KS");
  CHECK(fact(trumps, "legal") == "AH 2H");
  CHECK(fact(trumps, "refusal play 2D") == "must-trump");
  CHECK(fact(south_last("AD 2D 2C", "7S KS"), "legal") == "AD 2D 2C");
}

TEST_CASE("rule 8: a trump need not beat another, and must be played even if it can't") {
  CHECK(fact(south_last("AH 2H 2D", "QC 8H"), "legal") == "AH 2H");
  CHECK(fact(south_last("2H AD 2D", "QC 8H"), "legal") == "2H");
}

TEST_CASE("rule 8: the highest trump wins, else the highest card of the suit led") {
  CHECK(fact(south_last("2H AD 2D", "7S KS 2H"), "taken") == "1 0 0");
  CHECK(fact(south_last("2H AD 2D", "QC 8H 2H"), "taken") == "0 0 1");
  CHECK(fact(south_last("TH AD 2D", "QC 8H TH"), "taken") == "1 0 0");
  CHECK(fact(south_last("AC AD 2D", "QC 8H AC"), "taken") == "0 0 1");
  CHECK(fact(south_last("AC AD 2D", "7S KS AD"), "taken") == "0 0 1");
}

TEST_CASE("rule 9: without trumps nobody must trump, and only the suit led wins") {
  for (const char* contract : {"notrump", "notricks"}) {
    CHECK(fact(south_last("AS AH 2D", "QC KS", contract), "legal") == "AS AH 2D");
    CHECK(fact(south_last("AS AH 2D", "QC KS AS", contract), "taken") == "0 1 0");
  }
}

TEST_CASE("a refusal names the rule and the cards that would do") {
  const auto refused = [](const Match& match, Card card) {
    const Refusal refusal = match.refusal(Move::play(card)).value();
    CHECK(refusal.rule == 8);
    return Voice{}(refusal.text);
  };
  const Card two_d(Suit::diamonds, 0);
  CHECK(refused(south_last("9S 4S 2D", "7S KS"), two_d) == "south must follow suit: holds 4S 9S");
  CHECK(refused(south_last("AH 2H 2D", "7S KS"), two_d) ==
        "south has no spades and must trump: holds 2H AH");
  CHECK(refused(south_last("AH 2H 2D", "QC 8H", "hearts", overtrump), Card(Suit::hearts, 0)) ==
        "south must beat the 8H when playing a trump: holds AH");
}

TEST_CASE("free-trumping: any card without the suit led, which must still be followed") {
  CHECK(fact(south_last("AH 2H 2D", "7S KS", "hearts", free_trumping), "legal") == "AH 2H 2D");
  CHECK(fact(south_last("2S 2H 2D", "7S KS", "hearts", free_trumping), "legal") == "2S");
}

TEST_CASE("overtrump: a trump must beat the highest on the table if it can") {
  const auto legal = [](const char* south, const char* plays, const std::string& rules) {
    return fact(south_last(south, plays, "hearts", rules), "legal");
  };
  CHECK(legal("AH TH 2H", "QC 8H", overtrump) == "AH TH");
  CHECK(legal("AH 2H 2D", "9H 8H", overtrump) == "AH");
  CHECK(legal("7H 2H 2D", "QC 8H", overtrump) == "7H 2H");
  CHECK(legal("AH 2H 2C", "QC 8H", overtrump) == "2C");
  CHECK(legal("AS 2S 2H", "7S KS", overtrump) == "AS 2S");
  CHECK(legal("AH 2H 2D", "QC 8H", overtrump + free_trumping) == "AH 2D");
  CHECK(legal("7H 2H 2D", "QC 8H", overtrump + free_trumping) == "7H 2H 2D");
}

}  // namespace tric::test
