#include "engine/notation/record_reader.hpp"

#include <doctest/doctest.h>

#include "engine/notation/limits.hpp"
#include "engine/notation/words.hpp"
#include "tests/engine/notation/example_records.hpp"
#include "tests/support/refusal_of.hpp"

namespace tric::test {
namespace {

std::string reading_fault(const std::string& text) {
  return refusal_of([&text] { read_records(text, "f"); });
}

struct Slip {
  const char* right;
  const char* wrong;
  const char* message;  // its start
};

void check_slips(const std::string& record, std::initializer_list<Slip> slips) {
  for (const Slip& slip : slips) {
    const std::string message = slip.message;
    CHECK(reading_fault(replaced(record, slip.right, slip.wrong)).substr(0, message.size()) ==
          message);
  }
}

}  // namespace

TEST_CASE("a later round is read with its past and its exchanges") {
  const Record record = read_record(example_round);
  CHECK(record.players[Seat::south] == PlayerInfo{"human", "Siân Rhys"});
  CHECK(record.history.length() == 10);
  const Setup& setup = record.history.setup();
  CHECK(setup.rounds == 3);
  CHECK(setup.rules == RuleSet{HouseRule::overtrump});
  CHECK(setup.balance == PerSeat<int>{{3, -3, 0}});
  const Round& round = record.history.end().round();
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
       {"rouds 3", "Rounds three", "rounds3", "Rules overtrump", "rule overtrmp",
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
  at_and_past(max_branches, [](std::size_t n) {
    std::string text;
    while (n > 0) text += "branch " + std::to_string(n--) + " after 1\ncontract clubs\n";
    return text;
  });
  CHECK(reading_fault(example_round + std::string(max_record_bytes, '\n')).ends_with("is 16 MB"));
}

}  // namespace tric::test
