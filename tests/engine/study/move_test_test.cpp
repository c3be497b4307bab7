#include "engine/study/move_test.hpp"

#include <doctest/doctest.h>

#include "engine/notation/record_writer.hpp"
#include "engine/notation/words.hpp"
#include "engine/study/lesson.hpp"
#include "engine/study/lesson_run.hpp"
#include "engine/study/puzzle.hpp"
#include "tests/support/refusal_of.hpp"

namespace tric::test {
namespace {

// Five lines, with south to lead.
const std::string tested_table =
    "position\ncontract hearts\nhand south AS 4S 2D\nhand west KS 3S 3D\nhand east QS 2S 4D\n";

}  // namespace

TEST_CASE("tests are read from notes, in branches too") {
  const std::vector<TestedRecord> records =
      read_move_tests("note idea Draw trumps\n" + tested_table +
                          "note best play AS\nnote Best: play 4♠ # as good\nplay AS\nnote say A\n"
                          "branch 1 after 1\nplay 4S\nnote avoid play 3S\nnote idea win-cheaply\n",
                      "f");
  const std::vector<MoveTest> wanted{
      {main_line, 1, {{parse_move("play AS"), parse_move("play 4S")}}, Idea::draw_trumps},
      {1, 2, {{}, {parse_move("play 3S")}}, Idea::win_cheaply}};
  REQUIRE(records.front().tests == wanted);
  const auto passes = [&](const MoveTest& test, const char* move) {
    const Match match = records.front().record.history.at(test.at, test.line);
    return test.task.is_right(view_of(match, match.turn().value()), parse_move(move));
  };
  CHECK(passes(wanted[0], "play 4S"));
  CHECK_FALSE(passes(wanted[0], "play 2D"));
  CHECK(passes(wanted[1], "play KS"));
  CHECK_FALSE(passes(wanted[1], "play 3S"));

  Record record = records.front().record;
  record.notes = notes_of(wanted[1]);
  CHECK(read_move_tests(write_record(record), "f").front().tests == std::vector{wanted[1]});
}

TEST_CASE("a suite, a puzzle and a lesson judge every move alike, and equal cards equally") {
  const std::string table =
      "note title T\nposition\ncontract notrump\nhand south AH KH 4H 2S\nhand west QH 3S 4S 5S\n"
      "hand east 2H 3H 6S 7S\nnote say S\nnote task T\n";
  const std::pair<const char*, const char*> cases[] = {
      {"note best play KH\nplay KH", "AH KH"},
      {"note best play KH\nnote avoid play AH\nplay KH", "AH KH"},
      {"note avoid play KH\nplay 2S", "2S 4H"}};
  for (const auto& [notes, right] : cases) {
    const std::string text = table + notes;
    const TestedRecord tested = read_move_tests(text, "f").at(0);
    const LessonRun lesson(read_lesson(text, "f"));
    const PlayerView view = view_of(tested.record.history.at(1), Seat::south);
    for (const Move& move : view.legal.list()) {
      const bool wanted = parse_hand(right).contains(move.cards);
      CHECK(tested.tests.at(0).task.is_right(view, move) == wanted);
      CHECK(lesson.is_right(move) == wanted);
      for (const Puzzle& puzzle : read_puzzles(text, "f")) CHECK(puzzle.is_right(move) == wanted);
    }
    CHECK(tested.tests.at(0).task.right_moves(view).size() == 2);
  }
}

TEST_CASE("a fault in a test or a lesson is told at the line of its note") {
  const auto fault = [](const std::string& notes) {
    return refusal_of([&] { read_move_tests(tested_table + notes, "f"); });
  };
  CHECK(fault("\nnote best play KS").starts_with("f:7: south"));
  CHECK(fault("note avoid paly AS").starts_with("f:6: a move can't start with \"paly\""));
  CHECK(fault("note bset play AS").starts_with("f:6: unknown note bset"));
  CHECK(fault("note test of skill") == "accepted");
  CHECK(fault("note idea draw-trump").ends_with("did you mean \"draw-trumps\"?"));
  CHECK(fault("note best play AS\nnote avoid play AS").starts_with("f:7: \"play AS\" can't be"));

  const auto lesson_fault = [](const std::string& notes) {
    return refusal_of([&] { read_lesson("title T\nnote rule 2\n" + tested_table + notes, "f"); });
  };
  CHECK(lesson_fault("note say A\nnote point 1X").starts_with("f:9: \"1X\" is not a card"));
  CHECK(lesson_fault("note say A\n\nnote sya B").starts_with("f:10: unknown note sya"));
  CHECK(lesson_fault("note say A\nnote say B\nnote task C").starts_with("f:9: the page \"B\""));
  CHECK(lesson_fault("note say A\nformat 1\n" + tested_table + "note see west")
            .starts_with("f:15: note see needs"));
}

TEST_CASE("a lesson takes an idea, tests, and pages in a branch") {
  const Lesson lesson = read_lesson("title T\nnote idea duck\n" + tested_table +
                                        "note say A\nnote task B\nnote best play AS\nplay AS\n"
                                        "branch 1 after 1\nplay 4S\nnote say C\nnote point 4S\n",
                                    "f");
  CHECK(lesson.idea == Idea::duck);
  REQUIRE(lesson.pages.size() == 2);
  CHECK(lesson.pages[0].move_task.best == std::vector{parse_move("play AS")});
  CHECK(lesson.pages[1].pointed == parse_hand("4S"));
  CHECK(lesson.scenes.at(lesson.pages[1].scene).history.step(1) == Step(parse_move("play 4S")));
}

}  // namespace tric::test
