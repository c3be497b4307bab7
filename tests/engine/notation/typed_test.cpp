#include <doctest/doctest.h>

#include "tests/engine/notation/example_records.hpp"
#include "tests/engine/notation/reading.hpp"

// Records as people type, paste and save them.
namespace tric::test {
namespace {

// The standard game, at its full length, from round 1, with no "format" line.
const std::string plain_round =
    "dealer east\n"                                                 // 1
    "hand south AS QS 8S AH KH JH 9H 7H 4H 3H KD 6D 3D 9C 5C 2C\n"  // 2
    "hand west KS JS 7S QH 8D AC 9S 4S 2S TH 5H AD JD 4D QC 7C\n"   // 3
    "hand east TS 6S 8H QD 9D KC 5S 3S 6H TD 7D 5D JC TC 8C 4C\n"   // 4
    "contract hearts\n"                                             // 5
    "discard 2C 3C 5C 6C\n"                                         // 6
    "play AH 5H 6H\n"                                               // 7
    "play KH TH 8H\n";                                              // 8

std::string round_below(const std::string& first, const std::string& then) {
  return first + then + plain_round;
}

void check_same(const std::string& old, std::initializer_list<const char*> forms) {
  REQUIRE(plain_round.find(old) != std::string::npos);
  for (const std::string form : forms) {
    CAPTURE(form);
    const std::string text = replaced(plain_round, old, form);
    CHECK(read_record(text) == read_record(plain_round));
    CHECK(remarks_on(text).empty());
  }
}

}  // namespace

TEST_CASE("a title that would change the game is refused, in any of the three languages") {
  const std::pair<std::string, std::string> titles[] = {
      {"3 rounds", "rounds 3"},
      {"We played a three-round match", "rounds 3"},
      {"Number of rounds = 6", "rounds 6"},
      {"** 9 rounds **", "rounds 9"},
      {"3-5-8, 6 deals", "rounds 6"},
      {"Tair rownd", "rounds 3"},
      {"Rowndiau: 3", "rounds 3"},
      {"3 rozdania", "rounds 3"},
      {"LICZBA ROZDAŃ: 6", "rounds 6"},
      {"House rule: overtrump", "rule overtrump"},
      {"House rule: hidden kitty, as Gwen has it", "rule hidden-kitty"},
      {"House rule overtrmp", "rule overtrump"},
      {"Must overtrump", "rule overtrump"},
      {"No. of rounds 3", "rounds 3"},
      {"Overtrump", "rule overtrump"},
      {"Rheol tŷ: trympio’n uwch", "rule overtrump"},
      {"Zasady domowe: ukryty musik", "rule hidden-kitty"},
      {"Gra: polska", "game polish"},
      {"Cwotâu 7 6 3", "quotas 7 6 3"},
      {"9-5-2", "quotas 9 5 2"},
      {"Ziarno 7", "seed 42"}};
  for (const auto& title : titles) {
    CAPTURE(title.first);
    for (const char* format : {"\n", "\nformat 1\n"}) {
      const std::string head = title.first + format;
      const std::string fault = reading_fault(head + plain_round);
      CHECK(fault.starts_with("f:1: this line reads as a title"));
      CHECK(fault.find('"' + title.second + '"') != std::string::npos);
      CHECK(remarks_on(round_below(head, title.second + '\n')).empty());
    }
  }
  CHECK(reading_fault("Sargent Major\n" + plain_round).find("game sergeant-major") !=
        std::string::npos);
  CHECK(reading_fault("Rozdanie 2\n" + plain_round).starts_with("f:1: this line reads as"));
  CHECK(reading_fault("game polish\nformat 1\n" + plain_round).starts_with("f:1: this line"));
  CHECK(reading_fault(plain_round + "3 rounds\nformat 1\n" + plain_round).starts_with("f:9: this"));
  CHECK(reading_fault("format 1\n3 rownd\n" + plain_round) ==
        "f:2: a line can't start with \"3\"; write this line as in \"rounds 3\"");
  // The title is the cause, and not the move that the missing rule would allow.
  CHECK(reading_fault("Free trumping\n" + example_position + "play 4D").starts_with("f:1: this"));
}

TEST_CASE("a title that only may be a statement gets a remark, and a plain one none") {
  const Record clean = read_record(plain_round);
  for (const std::string title :
       {"Friday at Gwen's, 3 rounds", "Polish championship", "Rheol: un Nain", "game whist",
        "Date: 2026-03-01", "Data: 1.03.2026", "Title: Nos Wener", "South: Siân",
        "Gracze: Ania, Jan, Ola", "1 +2 -1 -1"}) {
    CAPTURE(title);
    CHECK(read_record(round_below(title, "\nformat 1\n")) == clean);
    CHECK(remarks_on(round_below(title, "\nformat 1\n")).starts_with("f:1: this line reads as"));
  }
  for (const std::string title :
       {"Game 3", "game 3", "Game 952", "Game night", "Date: Friday", "3-5-8", "18 rounds",
        "Date: Sun, 1 Mar 2026 19:30:00 +0000", "House rules: none", "Gêm 2", "Partia 4",
        "Round 1 at Gwen's", "- play well tonight", "sep=;", "Format of the evening"}) {
    CAPTURE(title);
    for (const char* format : {"\n", "\nformat 1\n"}) {
      const std::string text = round_below(title, format);
      CHECK(read_record(text) == clean);
      CHECK(remarks_on(text).empty());
    }
  }
  CHECK(read_records(plain_round + "Game 2\nDate: 2026-03-08\nformat 1\n" + plain_round) ==
        std::vector{clean, clean});
  CHECK(read_record("Date: 2026-03-08\nAt Gwen's\n" + plain_round).date.has_value());
}

TEST_CASE("a spreadsheet's padding and quotes go, and a name's own stay") {
  const auto west = [](const std::string& line) {
    return read_record(plain_round + line).players[Seat::west].name;
  };
  for (const char* row :
       {"player,west,human,Gwen,,,", "player;west;human;Gwen; ;", "player\twest\thuman\tGwen\t\t",
        ",,Player, west, human, Gwen,", R"("player","west","human","Gwen","")",
        R"("player west human Gwen",,)", "| player | west | human | Gwen | |"}) {
    CAPTURE(row);
    CHECK(west(row) == "Gwen");
  }
  CHECK(west(R"(player,west,human,"Rhys, ""Gwen"",",,)") == "Rhys, \"Gwen\",");
  CHECK(west("player west human Gwen,,,") == "Gwen,,,");
  CHECK(west("player;west;human;Gwen,;;") == "Gwen,");
  CHECK(west("player west human \"Gwen\"") == "\"Gwen\"");
  CHECK(read_record("title,Friday, late,,\n" + plain_round).title == "Friday, late");
}

TEST_CASE("a record is read from a mail, with the words around it") {
  const std::string mail = "Date: Sun, 1 Mar 2026\nGwen wrote:\n> Look at this.\n>\n> " +
                           replaced(plain_round, "\n", "\n> ") + "\nThanks!\nSiân\n";
  CHECK(read_record(mail) == read_record(plain_round));
  CHECK(read_record(replaced(mail, "9C 5C", "\n> 9C 5C")) == read_record(plain_round));
  CHECK(reading_fault(mail + "We played with overtrump").starts_with("f:16: this line reads as"));
  CHECK(reading_fault(replaced(mail, "play KH", "paly KH")).ends_with("did you mean \"play\"?"));
}

TEST_CASE("tricks may be numbered and labelled, and the labels are checked") {
  check_same("play KH TH 8H",
             {"2. KH TH 8H", "2) KH, TH, 8H", "(2) KH-TH-8H", "2.KH TH 8H", "2\tKH\tTH\t8H",
              "Trick 2: KH TH 8H", "2nd trick - K♥ 10♥ 8♥", "Tric 2 KH TH 8H", "2. lewa: KH TH 8H",
              "trick KH TH 8H", "play 2: KH TH 8H", "| 2 | KH | TH | 8H |", "8. play KH TH 8H",
              "- play KH TH 8H", "-----\nplay ♥K 10 8", "2. South KH, West TH, East: 8H"});
  check_same("play AH 5H 6H\nplay KH TH 8H", {"1. AH 5H 6H  2. KH TH 8H"});
  for (const char* number : {"1", "15"}) {
    CHECK(read_record(replaced(example_position, "play", number)) == read_record(example_position));
  }
  check_slips(plain_round,
              {{"play KH", "3. KH", "f:8: the next trick is 2, not 3"},
               {" 6H\nplay KH", "\n2. KH", "f:8: trick 1 is not finished: east has yet to play"},
               {"play KH TH", "2. TH KH", "f:8: south is to play here, before TH"},
               {"KH TH 8H", "south KH east 8H", "f:8: west is to play here, before 8H"},
               {"play KH TH", "2. KH TX", "f:8: \"TX\" is not a card"},
               {"play KH", "Siân: KH", "f:8: a line can't start with \"Siân\"; a line of cards"},
               {"play KH TH 8H", "south KH", "f:8: a line can't start with \"south\"; a line of"}});
}

TEST_CASE("a hand may be written by suit, on one line or on four") {
  check_same("AS QS 8S AH KH JH 9H 7H 4H 3H KD 6D 3D 9C 5C 2C",
             {"♠AQ8 ♥AKJ9743 ♦K63 ♣952", "\n ♠ A Q 8\n ♥ A K J 9 7 4 3\n ♦ K 6 3\n ♣ 9 5 2",
              "S: AQ8\nH: AKJ9743\nD: K63\nC: 952"});
  CHECK(read_record(
            "position\ncontract clubs\nhand south\n♠ -\n♥ A\n♦\n♣ —\nhand west KS\nhand east QS") ==
        read_record("position\ncontract clubs\nhand south AH\nhand west KS\nhand east QS"));
  CHECK(reading_fault(replaced(plain_round, "9C 5C 2C", "\n♣ 95x")).starts_with("f:2: \"95x\" is"));
}

TEST_CASE("a table of scores is named as the cause") {
  for (const char* table :
       {"Round\tSiân\tGwen\tŁucja\n1\t+2\t-1\t-1", "round,Siân,Gwen,Łucja\n1,0,0,0", "1 +2 −1 −1",
        "| Rownd | Siân |\n|---|---|\n| 1 | +2 |", "Wynik: Siân +2, Gwen -1", "Round 1: 2 -1 -1"}) {
    CAPTURE(table);
    CHECK(reading_fault(plain_round + table).starts_with("f:9: this looks like a table of scores"));
  }
}

}  // namespace tric::test
