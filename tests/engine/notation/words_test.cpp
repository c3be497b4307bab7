#include "engine/notation/words.hpp"

#include <doctest/doctest.h>

#include "engine/text/unicode.hpp"
#include "tests/support/refusal_of.hpp"

namespace tric::test {

TEST_CASE("a card is read as people type it") {
  for (const char* ten_of_hearts : {"TH", "th", "10h", "h10", "HT", "10♥", "♥10", "T♥️",
                                    "♥️T", "10❤️", "10♡", " 10H, ", "TH."}) {
    CAPTURE(ten_of_hearts);
    CHECK(to_string(parse_card(ten_of_hearts)) == "TH");
  }
  for (const Card card : CardSet::pack()) {
    CHECK(parse_card(to_string(card)) == card);
    CHECK(parse_card(label(card)) == card);
  }
}

TEST_CASE("a hand is read with any separators, or dotted") {
  CHECK(to_string(parse_hand("as,Q♠;\t2c\u00A03D")) == "AS QS 3D 2C");
  CHECK(to_string(parse_hand("AKQ2.T9..765")) == "AS KS QS 2S TH 9H 7C 6C 5C");
  CHECK(to_string(parse_hand("-.109.-.a")) == "TH 9H AC");
  CHECK(to_string(parse_hand("…2")) == "2C");
  CHECK(parse_cards("2C AS") == std::vector{parse_card("2C"), parse_card("AS")});
}

TEST_CASE("a hand is read by suit, with its voids") {
  for (const char* hand : {"♠AQ8 ♥K109 ♣2", "♠AQ8♥KT9♦♣2", "♠ A Q 8 ♥ K 10 9 ♦ — ♣ 2",
                           "♠️AQ8 ♥️KT9 ♦️- ♣️2", "♠A,Q,8; ♥K,10,9; ♦void; ♣2",
                           "S: AQ8 H: KT9 D: - C: 2", "saq8 hkt9 c2", "S AQ8 / H KT9 / D / C 2",
                           "Spades A-Q-8, hearts K-10-9, diamonds none, clubs 2", "AQ8♠ KT9♥ 2♣",
                           "A♠Q♠8♠K♥10♥9♥2♣", "AS-QS-8S KH/TH/9H | 2C"}) {
    CAPTURE(hand);
    CHECK(parse_cards(hand) == parse_cards("AS QS 8S KH TH 9H 2C"));
  }
  for (const char* hand : {"A♠ K", "AQ8S", "♠AQx", "void", "SA K", "♠AQ8 AS"}) {
    CAPTURE(hand);
    CHECK_THROWS_AS(parse_cards(hand), Error);
  }
  CHECK(refusal_of([] { parse_cards("AQ8 KT9 - 2"); }).starts_with("\"AQ8\" has no suit"));
}

TEST_CASE("where suits are signs or names, D is the queen and W the jack") {
  for (const char* cards :
       {"♠ K D 2 ♦ D W", "♠KD2 ♦DW", "♠ KD2 ♦ DW", "K♠ D♠ 2♠ D♦ W♦", "KD2♠ DW♦",
        "K pik, D pik, 2 pik, D karo, W karo", "K D 2 pik, D W karo",
        "piki: K D 2, kiery: -, karo: D W", "KD2..DW.", "KD 2 pik DW karo",
        "Król pik, dama pik, 2 pik, DAMA KARO, walet karo", "K ♠ D ♠ 2 ♠ D ♦ W ♦"}) {
    CAPTURE(cards);
    CHECK(parse_cards(cards) == parse_cards("KS QS 2S QD JD"));
  }
  CHECK(parse_cards("♠ AD ♥ KD") == parse_cards("AS QS KH QH"));
  CHECK(parse_cards("As kier, âs y rhawiau") == parse_cards("AH AS"));
  CHECK(parse_cards("A♠ KD 2♥") == parse_cards("AS KD 2H"));
  CHECK(parse_cards("S K H 3 D 2") == parse_cards("KS 3H 2D"));
  CHECK(refusal_of([] { parse_cards("S K D 2"); }) == "\"D\" could be QS or diamonds: write which");
  CHECK(refusal_of([] { parse_cards("♠A KD"); }) == "\"KD\" could be KS QS or KD: write which");
  CHECK(refusal_of([] { parse_cards("B calonnau"); }) == "\"B\" could be K or Q: write which");
  for (const char* cards : {"♠ A K D: 2", "♠ K H 3 D 2", "WS", "♠ K, D kier", "2 kier, K",
                            "- pik, A kier, 5 karo, 2 trefl"}) {
    CAPTURE(cards);
    CHECK_THROWS_AS(parse_cards(cards), Error);
  }
}

TEST_CASE("a word that could mean two things is refused") {
  CHECK(refusal_of([] { parse_card("1H"); }) == "\"1H\" could be AH or TH: write which");
  CHECK(refusal_of([] { parse_contract("NT"); }) ==
        "\"NT\" could be notrump or notricks: write which");
  CHECK(refusal_of([] { parse_hand("AK.T9.765"); }).find("not a dotted hand") != std::string::npos);
  CHECK(refusal_of([] { parse_hand("A ♠ K"); }).starts_with("\"K\" is not a card"));
  CHECK(refusal_of([] { parse_hand("AS A♠"); }) == "AS is written twice");
}

TEST_CASE("a slip gets a suggestion") {
  CHECK(refusal_of([] { parse_seat("Wset"); }) == "\"Wset\" is not a seat; did you mean \"west\"?");
  CHECK(refusal_of([] { parse_seat("north"); }).ends_with("use one of: south, west, east"));
  CHECK(refusal_of([] { parse_contract("harts"); }).ends_with("did you mean \"hearts\"?"));
  CHECK(refusal_of([] { parse_house_rule("overtrumps"); }).ends_with("mean \"overtrump\"?"));
  CHECK(refusal_of([] { parse_move("paly AS"); }).ends_with("did you mean \"play\"?"));
  CHECK(refusal_of([] { parse_card("1OH"); }).ends_with("did you mean \"TH\"?"));
  CHECK(refusal_of([] { parse_hand("ASKS"); }).ends_with("did you mean \"AS KS\"?"));
}

TEST_CASE("contracts, rules, numbers and moves are read in any spelling") {
  for (const char* text : {"notrump", "No Trump", "no-trump", "NO_TRUMPS", "no\u00A0trump"}) {
    CHECK(parse_contract(text) == Contract::no_trump);
  }
  CHECK(parse_contract("no‑tricks") == Contract::no_tricks);
  CHECK(parse_contract("♦️") == Contract::diamonds);
  CHECK(parse_house_rule("Hidden Kitty") == HouseRule::hidden_kitty);
  CHECK(parse_number("−3") == -3);
  CHECK(parse_number("–3") == -3);
  CHECK(parse_number("+3") == 3);
  for (const char* text : {"", "-", "--3", "+-3", "3.0", "3x", "9999999999"}) {
    CHECK_THROWS_AS(parse_number(text), Error);
  }
  CHECK(parse_seed("18446744073709551615") == UINT64_MAX);
  CHECK_THROWS_AS(parse_seed("-1"), Error);
  CHECK(to_string(parse_move("Give: 2♥ to West")) == "give 2H west");
  CHECK(to_string(parse_move("discard 2c,3c,as,4d")) == "discard AS 4D 3C 2C");
  CHECK_THROWS_AS(parse_move("play AS KS"), Error);
  CHECK_THROWS_AS(parse_move("stop AS"), Error);
}

TEST_CASE("text is made safe for a terminal") {
  CHECK(printable("a\x1B[2J\r\n\u009B\u202E\u202C\xFFŵ🂡") == "a�[2J������ŵ🂡");
  CHECK(printable_lines("a\tb\n\a") == "a b\n�");
  CHECK(valid_utf8("\xC0\x80\xED\xA0\x80\xF0\x9F") == "�������");
  CHECK(shortened("ŵŷłab", 5) == "ŵŷłab");
  CHECK(shortened("ŵŷłabc", 5) == "ŵŷła…");
  CHECK(trimmed("\u00A0 a b\u3000\t") == "a b");
}

TEST_CASE("case and accents count in no script") {
  CHECK(folded("Ștefan ŁUCJA Siân Ŵyn Søren Straße İıI Æ") ==
        "stefan lucja sian wyn soren strasse iii ae");
  CHECK(folded("ΟΔΥΣΣΈΑΣ") == folded("οδυσσεας"));
  CHECK(folded("ЁЛКА Їжак") == "елка іжак");
  CHECK(folded("Nguyễn") == folded("NGUYE\u0302\u0303N"));
  CHECK(folded("O’Neil\u00A0a\nb") == "o'neil a b");
  CHECK(folded("a\xFF") == "a�");
  CHECK(folded("").empty());
}

}  // namespace tric::test
