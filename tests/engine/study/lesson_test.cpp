#include <doctest/doctest.h>

#include <algorithm>

#include "engine/notation/words.hpp"
#include "engine/study/lesson_run.hpp"
#include "tests/engine/game/facts.hpp"
#include "tests/engine/study/samples.hpp"

namespace tric::test {
namespace {

using State = LessonRun::State;

std::vector<Lesson> shipped_lessons() {
  std::vector<Lesson> lessons;
  for (const Sample& sample : samples_in("lessons")) {
    lessons.push_back(read_lesson(sample.bytes, sample.name));
  }
  return lessons;
}

// All that a learner could try at the table, legal or not, with a few of the discards.
std::vector<Move> tries(const Match& match) {
  std::vector<Move> moves = match.legal().list();
  const CardSet hand = match.round().hand(*match.turn());
  for (const Contract contract : all_contracts) moves.push_back(Move::call(contract));
  for (const Card card : hand) moves.push_back(Move::play(card));
  Rng rng(1);
  for (int count = 0; count < 20 && match.phase() == Phase::discard; ++count) {
    CardSet left = hand;
    moves.push_back(Move::discard(rng.draw(left, 3 + count % 2)));
  }
  return moves;
}

void check_corrected(const LessonRun& tried, const LessonRun& before) {
  CHECK(tried.match() == before.match());
  CHECK(tried.page_index() == before.page_index());
  REQUIRE(tried.correction());
  CHECK(tried.correction()->rule >= 1);
  CHECK(tried.correction()->rule <= 10);
  CHECK((!tried.correction()->refusal.empty() || !tried.correction()->words.empty()));
}

// Makes every wrong try, and then the right one. Gives the number of wrong ones.
int do_task(LessonRun& run) {
  const LessonRun before = run;
  int wrong = 0;
  if (run.state() == State::choosing) {
    std::size_t right = 0;
    for (std::size_t option = 0; option < before.page().options.size(); ++option) {
      if (before.page().options[option].right) {
        right = option;
        continue;
      }
      CHECK_FALSE(run.choose(option));
      check_corrected(run, before);
      ++wrong;
    }
    REQUIRE(run.choose(right));
    return wrong;
  }
  const Move asked = std::get<Move>(run.scene().history.step(run.page().step));
  CHECK(run.match().turn() == Seat::south);
  for (const Move& move : tries(run.match())) {
    if (move == asked || (move.cards.any() && run.page().accepted.contains(move.cards))) continue;
    CHECK_FALSE(run.attempt(move));
    check_corrected(run, before);
    if (move.phase() == asked.phase()) ++wrong;
  }
  REQUIRE(run.attempt(asked));
  return wrong;
}

const std::string small_scene =
    "note title T\nnote rule 8\nposition\ncontract hearts\nleader east\n"
    "hand south 9S 4S AH\nhand west 2S 2D 3D\nhand east 8S 4D 5D\n";

}  // namespace

TEST_CASE("there is a lesson for each of the ten rules, and then for four tips") {
  const std::vector<Lesson> lessons = shipped_lessons();
  REQUIRE(lessons.size() >= 14);
  for (std::size_t i = 0; i < 14; ++i) {
    CHECK(lessons[i].tip.empty() == (i < 10));
    if (i < 10) CHECK(lessons[i].rule == static_cast<int>(i) + 1);
  }
}

TEST_CASE("every lesson plays through, and answers each wrong try with its rule") {
  for (const Lesson& lesson : shipped_lessons()) {
    INFO(lesson.title.text);
    LessonRun run(lesson);
    int wrong_tries = 0;
    for (int turn = 0; run.state() != State::finished; ++turn) {
      REQUIRE(turn < 200);
      if (run.state() == State::reading) {
        run.next();
      } else if (run.state() == State::playing) {
        run.advance();
      } else {
        wrong_tries += do_task(run);
        CHECK_FALSE(run.correction());
      }
    }
    CHECK(wrong_tries > 0);
    CHECK(run.page_index() + 1 == lesson.pages.size());
    CHECK(run.match() == lesson.scenes.back().history.end());
  }
}

TEST_CASE("every lesson is in Welsh and Polish, and together they are a short read") {
  std::ptrdiff_t words = 0;
  for (const Lesson& lesson : shipped_lessons()) {
    check_translated(lesson.title);
    for (const LessonPage& page : lesson.pages) {
      for (const Wording& wording : {page.say, page.task, page.wrong}) check_translated(wording);
      for (const LessonOption& option : page.options) check_translated(option.words);
      const std::string read = page.say.text + ' ' + page.task.text;
      words += std::count(read.begin(), read.end(), ' ');
    }
  }
  // Nine minutes at 180 words a minute, which leaves six of a quarter of an hour for the tasks.
  CHECK(words < 1620);
}

TEST_CASE("a lesson tells an illegal try from an unwanted one, and plays the other cards") {
  LessonRun run(read_lesson(small_scene +
                                "note say A\nplay 8S\nnote say B\nnote task Win\nnote wrong Low\n"
                                "note wrong.cy Isel\nplay 9S 2S\nnote say C\n",
                            "f"));
  CHECK_FALSE(run.attempt(parse_move("play 9S")));
  run.next();
  REQUIRE(run.state() == State::playing);
  run.advance();
  CHECK(Voice{}(run.last_step()) == "east leads the 8S.");
  run.next();
  CHECK(run.page().say.text == "B");
  CHECK_FALSE(run.attempt(parse_move("play AH")));
  CHECK(Voice{}(run.correction()->text("en")) == "south must follow suit: holds 4S 9S.");
  CHECK_FALSE(run.attempt(parse_move("play 4S")));
  CHECK(Voice{}(run.correction()->text("cy")) == "Isel");
  CHECK(Voice{}(run.correction()->text("pl")) == "Low");
  CHECK(run.attempt(parse_move("play 9S")));
  run.advance();
  CHECK(run.state() == State::finished);
  run.back();
  CHECK(run.state() == State::moving);
  CHECK(fact(run.match(), "legal") == "9S 4S");
}

TEST_CASE("an accepted move stays on the table") {
  LessonRun run(read_lesson(small_scene +
                                "play 8S\nnote say A\nnote task Follow\nnote accept 4S\nplay 9S\n"
                                "note say B\nnote say C\n",
                            "f"));
  CHECK(run.attempt(parse_move("play 4S")));
  run.next();
  run.back();
  CHECK(run.page().say.text == "B");
  CHECK(fact(run.match(), "holder 9S") == "south");
}

TEST_CASE("a lesson that could not be played through is refused with its cause") {
  const auto refused = [](const std::string& notes, const char* cause) {
    CHECK_THROWS_WITH(read_lesson(small_scene + notes, "f"), doctest::Contains(cause));
  };
  refused("", "f:1: this record needs a note say");
  refused("note sya A\n", "unknown note sya");
  refused("note point AH\n", "note point needs its own note say");
  refused("note say A\nnote task.cy B\n", "note task.cy needs its own note task");
  refused("note say A\nnote say.cy B\nnote say.cy C\n", "note say.cy needs its own note say");
  refused("note say A\nnote point 1X\n", "1X");
  refused("note say A\nnote rule 11\n", "from 1 to 10");
  refused("note say A\nnote task B\n", "followed by the move");
  refused("note say A\nnote task B\nnote say C\nplay 8S\n", "followed by the move");
  refused("note say A\nnote task B\nnote option C\n", "a note answer");
  refused("note say A\nnote task B\nnote accept 4D\nplay 8S 9S\n", "last of its record");
  CHECK_THROWS_WITH(read_lesson("note say A\n" + small_scene, "f"),
                    doctest::Contains("after the cards are dealt"));
}

}  // namespace tric::test
