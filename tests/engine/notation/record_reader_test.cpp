#include "engine/notation/record_reader.hpp"

#include <doctest/doctest.h>

#include "engine/notation/dates.hpp"
#include "engine/notation/limits.hpp"
#include "engine/notation/record_writer.hpp"
#include "engine/notation/rule_choice.hpp"
#include "engine/notation/words.hpp"
#include "tests/engine/notation/example_records.hpp"
#include "tests/engine/notation/reading.hpp"

namespace tric::test {

TEST_CASE("a later round is read with its past and its exchanges") {
  const Record record = read_record(example_round);
  CHECK(record.players[Seat::south] == PlayerInfo{"human", "Siân Rhys"});
  CHECK(record.history.length() == 10);
  const Setup& setup = record.history.setup();
  CHECK(setup.rounds == 3);
  CHECK(setup.rules == RuleSet{HouseRule::overtrump});
  CHECK(setup.balance == PerSeat<int>{{3, -3, 0}});
  const Round& round = record.history.end().whole_round();
  CHECK(round.deal().first_six[Seat::south] == parse_hand("AS KS QS 2H 3H 9D"));
  CHECK(round.hand(Seat::south) == parse_hand("KQJ8.AK7.K.A976543"));

  const Record late = read_record(replaced(example_round, "kitty 2C 3C 4C 5C",
                                           "totals south 4 east −4\nused west No Trump, clubs"));
  CHECK(late.history.setup().totals == PerSeat<int>{{4, 0, -4}});
  CHECK(late.history.setup().used[Seat::west] == ContractSet{Contract::no_trump, Contract::clubs});
}

TEST_CASE("a comma joins a player's options, and otherwise ends its kind") {
  const auto west = [](const std::string& line) {
    return read_record(example_position + line).players[Seat::west];
  };
  CHECK(west("player west expert:ms=5,ignore=plays Gwen") ==
        PlayerInfo{"expert:ms=5,ignore=plays", "Gwen"});
  CHECK(west("player,west,expert:ms=5,Gwen") == PlayerInfo{"expert:ms=5", "Gwen"});
  CHECK(west("player west: Human, a=b") == PlayerInfo{"human", "a=b"});
}

TEST_CASE("a position is read, with its defaults") {
  const Match end = read_record(example_position).history.end();
  CHECK(end.steps() == 2);
  CHECK(end.turn() == Seat::east);
  CHECK(end.round().taken() == PerSeat<int>{{7, 4, 3}});
  const Match bare = read_record(
                         "position\nhand south AS\nhand west KS\nhand east QS\n"
                         "contract notricks\ncaller east")
                         .history.end();
  CHECK(bare.turn() == Seat::east);
  CHECK(bare.round().contract() == Contract::no_tricks);
}

TEST_CASE("a fault in a round gets its line and cause") {
  check_slips(
      example_round,
      {{"AS 2S 3S", "AS 4H", "f:20: west must follow suit: holds 2S 4S 7S TS"},
       {"QC JC 8C", "QC JC AS", "f:12: AS is dealt twice: on line 10 and on line 12"},
       {"4C 5C", "4C KH", "f:13: KH is dealt twice: on line 11 and on line 13"},
       {"4C 5C", "4C", "f:13: the kitty needs four cards, not 3"},
       {"KC TC 7C", "KC TC", "f:11: west has 15 cards, and needs 16"},
       {"hand west", "hand south", "f:11: \"hand south\" is given twice, on lines 10 and 11"},
       {"hand east", "# east", "f:7: the line \"hand east\" is missing"},
       {"hand east", "east", "f:12: a line can't start with \"east\"; write this line as in"},
       {"dealer east", "", "f:7: the first round needs a dealer"},
       {"rounds 3", "rounds 4",
        "f:2: the rounds of a match are a multiple of 3, from 3 to 18, not 4"},
       {"rounds 3", "rouds 3", "f:2: a line can't start with \"rouds\"; did you mean \"rounds\"?"},
       {"rule overtrump", "rounds 6", "f:3: \"rounds\" is given twice, on lines 2 and 3"},
       {"round 2", "round 4", "f:7: the round must be from 1 to 3, not 4"},
       {"west -3", "west -2", "f:9: the balance must add up to 0, not 1"},
       {"east 0", "south 0", "f:9: south is written twice"},
       {"format 1", "format 2", "f:1: this record has format 2"},
       {"south human", "south", "f:5: \"Siân\" is not a kind of player; use one of: human"},
       {"stop\n", "rule overtrump\n", "f:18: \"rule\" must come before the moves"},
       {"stop\n", "round 3\n", "f:18: round 2 is not finished"},
       {"stop\n", "", "f:18: south must first give a card or stop"},
       {"give 2H west", "give 2H", "f:15: write this line as in \"give 2H west\""},
       {"kitty 2C 3C 4C 5C", "leader west", "f:13: \"leader\" belongs after a \"position\" line"},
       {"play AS", "AS", "f:20: a line can't start with \"AS\"; a line of cards starts with"},
       {"play AS 2S", "play AS\n\x1B[2J", "f:21: a line can't start with \"�[2J\""}});
}

TEST_CASE("a fault in a position gets its line and cause") {
  check_slips(example_position,
              {{"west KS 3D", "west KS", "f:7: the hands must be the same size"},
               {"east 3", "east 2", "f:5: the tricks taken add up to 13"},
               {"7 west 4 east 3", "0", "f:5: the tricks taken add up to 0"},
               {"7 west 4", "-1 west 12", "f:5: \"-1\" is not a whole number from 0 to 14"},
               {"contract hearts", "", "f:1: the line \"contract\" is missing"},
               {"caller south", "contract clubs", "f:3: \"contract\" is given twice"},
               {"caller south", "dealer east", "f:3: \"dealer\" belongs to a round"},
               {"play KS", "play KS\nposition", "f:10: \"position\" must come before the moves"}});
}

TEST_CASE("a later round's number and dealer are checked") {
  const std::string head =
      "rounds 3\nround 1\ndealer east\n"
      "hand south AKQJT98765432.AKQ..\nhand west .JT98765432.AKQJT9.\n"
      "hand east ..8765432.AKQJT9876\ncontract spades\ndiscard ...5432\n";
  const std::string round = head +
                            "play AS JH 8D KS TH 7D QS 9H 6D JS 8H 5D TS 7H 4D 9S 6H 3D 8S 5H 2D\n"
                            "play 7S 4H AC 6S 3H KC 5S 2H QC 4S AD JC 3S KD TC 2S QD 9C\n"
                            "play AH JD 8C KH TD 7C QH 9D 6C\n";
  CHECK(reading_fault(round + "round 2\ndealer south\nbalance south 8 west -5 east -3") ==
        "accepted");
  CHECK(reading_fault(round + "round 3") == "f:12: the next round is 2, not 3");
  CHECK(reading_fault(round + "round 2\ndealer west") == "f:13: south deals round 2, not west");
  CHECK(reading_fault(round + "totals south 1 west -1").starts_with("f:12: \"totals\" differs"));
}

TEST_CASE("a title changes nothing, but a near statement is no title") {
  const Record clean = read_record(example_position);
  for (const char* title : {"Friday at Gwen's", "Position from last Friday", "Hand 7", "Game 1",
                            "3-5-8", "Title: Nos Wener", "Round 2 of the club night",
                            "Note the last trump", "Play with Łucja", "=====", "```text"}) {
    CAPTURE(title);
    CHECK(read_record(title + ("\n\n" + example_position)) == clean);
    CHECK(read_record(title + ("\nformat 1\n" + example_position)) == clean);
  }
  for (const char* slip :
       {"rouds 3", "Rounds three", "rounds3", "Rulez overtrump", "rule overtrmp",
        "Playr south human Gwen", "fromat 1", "positon", "AS KS QS", "Dealer north"}) {
    CAPTURE(slip);
    CHECK(reading_fault(slip + ("\n" + example_position)).starts_with("f:1: "));
  }
  CHECK(reading_fault(example_position + "Well played").starts_with("f:10: "));
  CHECK(reading_fault(example_position + '\0').starts_with("f:10: this is not a text file"));
  CHECK(reading_fault("").starts_with("f:1: there is no record here"));
  CHECK(reading_fault("Only a title").starts_with("f:1: there is no record here"));
}

TEST_CASE("a file may hold several records") {
  const std::string file = example_position + "\nThe second one\n\xEF\xBB\xBF" + example_round;
  CHECK(read_records(file) ==
        std::vector{read_record(example_position), read_record(example_round)});
  CHECK(refusal_of([&] { read_record(file, "f"); }).starts_with("f:12: a second record starts"));
  CHECK(reading_fault(example_position + "paly 9H\n" + example_round).starts_with("f:10: "));
  CHECK(reading_fault(example_position + "9H 2S\n" + example_round).starts_with("f:10: "));
  CHECK(reading_fault("rounds 6\n" + example_round).starts_with("f:2: \"format\" must come first"));
}

TEST_CASE("notes and branches are read") {
  const std::string text = replaced(example_position, "play KS", "note say.cy #1 ŵ\nplay KS") +
                           "branch 4 after 1\ncomment a; b\ncomment # c\nplay 3D 4D\n"
                           "branch 2 after 3 of 4\nplay AH\n";
  const Record record = read_record(text);
  CHECK(record.notes == std::vector<Note>{{1, "say.cy", "#1 ŵ"}});
  CHECK(record.history.length() == 2);
  CHECK(record.history.line(4).comment == "a; b\n# c");
  CHECK(record.history.line(2).parent == 4);
  CHECK(record.history.length(2) == 4);
  check_slips(text, {{"play AH", "", "f:15: branch 2 has no moves"},
                     {"play AH", "play 2S", "f:16: south has no diamonds and must trump"},
                     {"branch 2", "branch 4", "f:15: the branch number 4 is already in use"},
                     {"of 4", "of 3", "f:15: there is no branch 3"},
                     {"after 1", "after 3", "f:11: there is no step 3"}});
}

TEST_CASE("a game, house rules and quotas are read in any order") {
  const auto rules = [](const std::string& head) {
    return read_record(head + example_position).history.setup().rules;
  };
  CHECK(rules("game sergeant-major\n") == rules_of(Game::sergeant_major));
  CHECK(rules("Game: Sergeant Major\n") == rules_of(Game::sergeant_major));
  CHECK(rules("game 9-5-2\n") == rules_of(Game::nine_five_two));
  CHECK(rules("rule twelve-wins\nquotas 8,5,3\ngame nine-five-two\n") ==
        rules_of(Game::sergeant_major));
  CHECK(rules("Quotas: 6-5-5\n") == RuleSet({}, {6, 5, 5}));
  CHECK(read_record("rounds 60\nrule repeat-contracts\nround 60").history.setup().rounds == 60);
  CHECK(read_record("game sergeant-major").history.end().next_dealer() == Seat::south);
  CHECK(read_record("rule suits-only\n" + example_position).history.setup().rounds == 12);
}

TEST_CASE("rules that can't go together are refused at their line") {
  check_slips(
      example_round,
      {{"rule overtrump", "rule no-exchange\n\ngame nine-five-two",
        "f:5: exchange-first and no-exchange can't go together"},
       {"rounds 3", "rounds 21", "f:2: the contracts run out after 18 rounds"},
       {"rounds 3", "rounds 15\nrule suits-only", "f:2: with suits-only the contracts run out"},
       {"rounds 3\nrule overtrump", "\nrule suits-only", "f:3: with suits-only the contracts"},
       {"rule overtrump", "quotas 9 5 3", "f:3: the quotas must add up to 16"},
       {"rule overtrump", "quotas 3 5 8", "f:3: the quotas start with the caller's"},
       {"rule overtrump", "quotas 9 7", "f:3: the quotas are three numbers"},
       {"rule overtrump", "game whist", "f:3: \"whist\" is not a game; use one of: standard"},
       {"rule overtrump", "rule polish",
        "f:3: \"polish\" is not a house rule; did you mean \"game"},
       {"rule overtrump", "game polish\ngame standard", "f:4: \"game\" is given twice"},
       {"stop\n", "quotas 9 5 2\n", "f:18: \"quotas\" must come before the moves"}});
  CHECK(reading_fault("rule suits-only\n" + replaced(example_position, "hearts", "notrump"))
            .starts_with("f:3: No trump can't be called"));
}

TEST_CASE("a record is replayed under other rules, as far as they allow") {
  const Record record = read_record(example_round);
  const RuleChange polish = change_rules(record, rules_of(Game::polish));
  CHECK(polish.refusal.empty());
  CHECK(polish.record.history.setup().rules == rules_of(Game::polish));
  CHECK(polish.record.history.path() == record.history.path());
  const RuleChange none = change_rules(record, {HouseRule::no_exchange});
  CHECK(none.record.history.length() == 2);
  CHECK(Voice{}(none.refusal).starts_with("under these rules \"give 2H west\" (--at 2) is not"));
}

TEST_CASE("a date is a day or a moment") {
  const auto written = [](const std::string& date) {
    return to_string(*read_record("format 1\ndate " + date + '\n' + example_position).date);
  };
  CHECK(read_record("date 1970-01-02T00:00:01Z").date == Date{86'401, false});
  CHECK(read_record("date 2999-12-31T23:59:59Z").date == Date{32'503'679'999, false});
  CHECK(written("1900-01-01T00:00:01Z") == "1900-01-01T00:00:01Z");
  CHECK(written("2400-06-15 12:00").starts_with("2400-06-1"));
  for (const char* day : {"2026-03-01", "2026/3/1", "2026.03.01", "2026–03–01,,"}) {
    CHECK(written(day) == "2026-03-01");
  }
  for (const char* moment : {"2026-03-01T19:30:00Z", "2026-03-01 19:30 UTC",
                             "2026-03-01T20:30:00.250+01:00", "2026-03-01T14:30:00-0500"}) {
    CHECK(written(moment) == "2026-03-01T19:30:00Z");
  }
  for (const std::string bad : {"01/03/2026", "1.3.26", "2026-02-30", "2026-03-01T25:00Z", "Friday",
                                "2026-03-01 7:30 pm"}) {
    CHECK(reading_fault("format 1\ndate " + bad).starts_with("f:2: \"" + bad + "\" is not a date"));
  }
}

TEST_CASE("a seat counts for its player only until it is handed over") {
  Record record = read_record(replaced(example_round, "stop\n", "handover south club #1\nstop\n"));
  const PlayerInfo sian{"human", "Siân Rhys"};
  const PlayerInfo club{"club", "#1"};
  CHECK(record.player_at(Seat::south, 4) == sian);
  CHECK(record.player_at(Seat::south, 5) == club);
  CHECK(record.players[Seat::south] == club);
  CHECK(record.prefix(4).players[Seat::south] == sian);
  CHECK(record.prefix(4).handovers.empty());

  const Record before = record;
  record.hand_over(Seat::south, sian);
  CHECK(record.handovers.back() == Handover{10, Seat::south, club});
  CHECK(read_record(write_record(record)) == record);
  record.hand_over(Seat::south, club);  // with no move in between
  CHECK(record == before);

  record.history.take_back(2);
  record.fit_to_main_line();
  CHECK(record.player_at(Seat::south, 1) == sian);
  CHECK(record.player_at(Seat::south, 2) == club);
}

TEST_CASE("a note in a branch belongs to that branch") {
  const Record record = read_record(
      example_position + "note say A\nbranch 3 after 1\nnote say B\n" + "play 3D\nnote point 4D\n");
  CHECK(record.notes ==
        std::vector<Note>{{2, "say", "A"}, {1, "say", "B", 3}, {2, "point", "4D", 3}});
  CHECK(read_record(write_record(record)) == record);
  CHECK(record.prefix(2, 3).notes == std::vector<Note>{{1, "say", "B"}, {2, "point", "4D"}});
  CHECK(record.prefix(2).notes == std::vector<Note>{{2, "say", "A"}});
}

TEST_CASE("each limit of a record holds exactly") {
  const auto repeated = [](std::size_t count, const std::string& part) {
    std::string text;
    while (count-- > 0) text += part;
    return text;
  };
  const auto at_and_past = [](std::size_t limit, const auto& addition) {
    CHECK(reading_fault(example_round + addition(limit)) == "accepted");
    const std::string fault = reading_fault(example_round + addition(limit + 1));
    CHECK(fault.find(' ' + std::to_string(limit) + ' ') != std::string::npos);
  };
  at_and_past(max_line_bytes, [](std::size_t n) { return std::string(n, '#'); });
  at_and_past(max_name_length,
              [&](std::size_t n) { return "player west club " + repeated(n, "ŵ"); });
  at_and_past(max_comment_length, [&](std::size_t n) { return "comment " + repeated(n, "🂡"); });
  at_and_past(max_notes, [&](std::size_t n) { return repeated(n, "note a\n"); });
  at_and_past(max_handovers, [&](std::size_t n) { return repeated(n, "handover east club\n"); });
  at_and_past(max_branches, [](std::size_t n) {
    std::string text;
    while (n > 0) text += "branch " + std::to_string(n--) + " after 1\ncontract clubs\n";
    return text;
  });
  CHECK(reading_fault(example_round + std::string(max_record_bytes, '\n')).ends_with("is 16 MB"));
}

}  // namespace tric::test
