#include <doctest/doctest.h>

#include "engine/notation/record_writer.hpp"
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
      {"3 rozdania", "rounds 3"},
      {"LICZBA ROZDAŃ: 6", "rounds 6"},
      {"House rule: hidden kitty, as Gwen has it", "rule hidden-kitty"},
      {"Must overtrump", "rule overtrump"},
      {"No. of rounds 3", "rounds 3"},
      {"Overtrump", "rule overtrump"}};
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
  CHECK(reading_fault("9-5-2\n" + plain_round).find("game nine-five-two") != std::string::npos);
  CHECK(remarks_on(round_below("9-5-2\n", "quotas 9 5 2\n")).empty());
  CHECK(reading_fault("Sargent Major\n" + plain_round).find("game sergeant-major") !=
        std::string::npos);
  CHECK(reading_fault("House rule overtrmp\n" + plain_round).ends_with("mean \"overtrump\"?"));
  CHECK(reading_fault("game polish\nformat 1\n" + plain_round).starts_with("f:1: this line"));
  CHECK(reading_fault(plain_round + "3 rounds\nformat 1\n" + plain_round).starts_with("f:9: this"));
  CHECK(reading_fault("format 1\n3 rownd\n" + plain_round) ==
        "f:2: a line can't start with \"3\"; write this line as in \"rounds 3\"");
  // The title is the cause, and not the move that the missing rule would allow.
  CHECK(reading_fault("Free trumping\n" + example_position + "play 4D").starts_with("f:1: this"));
}

TEST_CASE("a statement is read by its name in any of the three languages") {
  const std::pair<std::string, std::string> lines[] = {
      {"Rowndiau: 3", "rounds 3"},
      {"House rule: overtrump", "rule overtrump"},
      {"Rheol tŷ: trympio’n uwch", "rule overtrump"},
      {"Zasady domowe: ukryty musik", "rule hidden-kitty"},
      {"Gra: polska", "game polish"},
      {"Cwotâu 7 6 3", "quotas 7 6 3"},
      {"ROZDANIE 2", "round 2"}};
  for (const auto& line : lines) {
    CAPTURE(line.first);
    CHECK(read_record(round_below(line.first, "\n")) ==
          read_record(round_below(line.second, "\n")));
    // Above "format" it is a title, which the record must bear out.
    const std::string above = round_below(line.first, "\nformat 1\n");
    const std::string fault = reading_fault(above);
    CHECK((fault == "accepted" ? remarks_on(above) : fault).starts_with("f:1: this line"));
    CHECK(remarks_on(round_below(line.first, "\nformat 1\n" + line.second + '\n')).empty());
  }
  check_same("dealer east", {"Rozdaje: wschód", "rozdajacy wschod", "Rhannwr: Dwyrain"});
  check_same("hand west", {"Ręka: zachód", "Llaw Gorllewin:"});
  check_same("contract hearts", {"Trumps: hearts", "Trump ♥", "Trumps are hearts", "Atu: kier",
                                 "Kontrakt: kiery", "Trwmp: calonnau", "- Trumps: Hearts."});
  check_same("discard 2C 3C 5C 6C", {"Odłożone: 2 3 5 6 trefl", "Rhoi heibio: clybiau 2 3 5 6"});
  check_same("play KH TH 8H",
             {"Lewa 2: K kier, 10 kier, 8 kier", "2. król kier, dziesiątka kier, ósemka kier",
              "2) ♥ K 10 8", "Tric 2: brenin y calonnau, 10 calonnau, 8 calonnau",
              "Lewa 2: kier K 10 8", "Trick 2: king of hearts, ten of hearts, 8 of hearts",
              "Lewa 2: południe K kier, zachód 10 kier, wschód 8 kier"});
  CHECK(read_record(replaced(example_round, "give 2H west", "Daje 2 kier do zachodu")) ==
        read_record(example_round));
  check_slips(
      plain_round,
      {{"play KH TH", "Tric 2: B calon, TH", "f:8: \"B\" could be K or Q"},
       {"play KH TH", "2. Kk 10k", "f:8: \"Kk\" has no suit"},
       {"contract hearts", "Bez atu",
        "f:5: a line can't start with \"Bez\"; write this line as in \"contract notrump"},
       {"contract hearts", "Trumps: NT", "f:5: \"NT\" could be notrump or notricks"},
       {"contract hearts", "Atu: serca", "f:5: \"serca\" is not a contract"},
       {"contract hearts", "Hearts are trumps",
        "f:5: a line can't start with \"Hearts\"; write this line as in \"contract hearts\""}});
}

TEST_CASE("a record is read from a chat") {
  const auto in_chat = [](const std::string& stamp) {
    return stamp + replaced(plain_round.substr(0, plain_round.size() - 1), "\n", '\n' + stamp);
  };
  for (const char* stamp :
       {"[19:42, 03/01/2027] Olwen: ", "[03.01.2027, 19:42:10] Łucja Żółć: ", "[19:42] ",
        "1/3/27, 7:42\u202FPM - Amy: ", "03/01/2027, 19:42 - +44 7700 900123: ",
        "[7:42 pm, 3/1/2027] Pam: ", "19:42 <olwen> ", "\u200E[19:42] <olwen> "}) {
    CAPTURE(stamp);
    CHECK(read_record(in_chat(stamp) + '\n' + stamp + "Good game!") == read_record(plain_round));
  }
  CHECK(reading_fault(in_chat("Olwen: ")).find("remove the name from before") != std::string::npos);
}

TEST_CASE("a sorted hand does not tell which six came first") {
  const std::string in_order = "AS QS 8S AH KH JH 9H 7H 4H 3H KD 6D 3D 9C 5C 2C";
  const auto first_six = [&](const std::string& hand) {
    const Record record = read_record(replaced(plain_round, in_order, hand));
    CHECK(read_record(write_record(record)) == record);
    return to_string(record.history.end().round().deal().first_six[Seat::south]);
  };
  for (const char* hand :
       {"AS QS 8S AH KH JH 9H 7H 4H 3H KD 6D 3D 9C 5C 2C", "AQ8.AKJ9743.K63.952",
        "♣259 ♦36K ♠8QA ♥3479JKA", "♠AQ8 | ♥AKJ9743 | ♦K63 | ♣952", "♠AQ8 ♥AKJ9743 ♦K63 ? ? ?",
        "AS QS 8S  KD 6D 3D  AH KH JH 9H 7H 4H 3H  9C 5C 2C",
        "QS AS 8S 3H AH KH JH 9H 7H 4H 6D KD 3D 9C 5C 2C",
        "AS AH KH KD QS JH 9H 9C 8S 7H 6D 5C 4H 3H 3D 2C"}) {
    CAPTURE(hand);
    CHECK(first_six(hand).empty());
  }
  for (const char* hand :
       {"AS QS 8S AH KH JH  9H 7H 4H 3H KD 6D 3D 9C 5C 2C",  // as every tric has written it
        "♠AQ8 ♥AKJ | ♥9743 ♦K63 ♣952", "AH AS QS 8S KH JH 9H 7H 4H 3H KD 6D 3D 9C 5C 2C",
        "AS QS 8S AH KH JH ? ? ? ? ? ? ? ? ? ?"}) {
    CAPTURE(hand);
    CHECK(first_six(hand) == "AS QS 8S AH KH JH");
  }
}

TEST_CASE("rules that are asked for apply while reading, and a refusal names one that helps") {
  const std::pair<HouseRule, std::string> records[] = {
      {HouseRule::free_trumping, example_position + "play 4D 2S"},
      {HouseRule::dealer_calls,
       replaced(plain_round.substr(0, plain_round.find("play")), "dealer east", "dealer south")},
      {HouseRule::no_exchange,
       replaced(example_round, "give 2H west\ngive 4S west\nreturn 7C\nstop\n", "")}};
  for (const auto& one : records) {
    const std::string name(keyword(one.first));
    CAPTURE(name);
    CHECK(reading_fault(one.second).ends_with("or use --rule " + name));
    const Record record = read_record(one.second, "f", {.rules = {.added = {one.first}}});
    CHECK(record.history.setup().rules.contains(one.first));
  }
  CHECK(reading_fault(replaced(plain_round, "KH TH", "KH 2S")).ends_with("holds TH QH"));
}

TEST_CASE("a title that only may be a statement gets a remark, and a plain one none") {
  const Record clean = read_record(plain_round);
  for (const std::string title :
       {"Friday at Gwen's, 3 rounds", "Polish championship", "game sergant-major",
        "Date: 2026-03-01", "Ziarno 7", "Cwotâu 7 6 3"}) {
    CAPTURE(title);
    CHECK(read_record(round_below(title, "\nformat 1\n")) == clean);
    CHECK(remarks_on(round_below(title, "\nformat 1\n")).starts_with("f:1: this line reads as"));
  }
  for (const std::string title : {"Game 3",
                                  "game 3",
                                  "Game 952",
                                  "Game night",
                                  "Date: Friday",
                                  "3-5-8",
                                  "18 rounds",
                                  "Date: Sun, 1 Mar 2026 19:30:00 +0000",
                                  "House rules: none",
                                  "Gêm 2",
                                  "Partia 4",
                                  "Round 1 at Gwen's",
                                  "- play well tonight",
                                  "sep=;",
                                  "Format of the evening",
                                  "Data: 1.03.2026",
                                  "Title: Nos Wener",
                                  "Gracze: Ania, Jan, Ola",
                                  "Trumps galore",
                                  "Llaw 7"}) {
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
        "| Rownd | Siân |\n|---|---|\n| 1 | +2 |", "Wynik: Siân +2, Gwen -1", "Round 1: 2 -1 -1",
        "South 12, West 3, East 1", "South: 12 tricks", "Score 12-3-1",
        "Tricks: south 12 west 3 east 1", "Lewy: Ania 12, Jan 3, Ola 1",
        "De 12 Gorllewin 3 Dwyrain 1"}) {
    CAPTURE(table);
    CHECK(reading_fault(plain_round + table).starts_with("f:9: this looks like a table of scores"));
  }
}

}  // namespace tric::test
