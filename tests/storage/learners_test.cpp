#include "storage/learners.hpp"

#include <doctest/doctest.h>

#include "storage/match_list.hpp"
#include "storage/played_rounds.hpp"
#include "tests/storage/stored_support.hpp"

namespace tric::test {
namespace {

// Every move of the line is a mistake, and a later one costs more.
Review all_wrong(const History& history, LineId line) {
  Review review{.steps = history.length(line)};
  for (int at = 1; at < review.steps; ++at) {
    const Move move = std::get<Move>(history.step(at, line));
    review.grades.push_back({at + 1,
                             1,
                             history.at(at, line).turn().value_or(Seat::south),
                             move,
                             move,
                             1.0 * at,
                             0,
                             Verdict::mistake,
                             {},
                             {},
                             Idea::duck});
  }
  return review;
}

}  // namespace

TEST_CASE("each learner has their own attempts and lessons, under any name") {
  Database db = Database::in_memory();
  const std::string name = "O'Brien; -- %s";
  const Attempt wrong{"puzzles/7", Idea::finesse, false, 1'772'000'000};
  const Attempt right{"match 3 at 17", std::nullopt, true, 1'772'000'060};
  const Learner unnamed = learner_now(db, {});
  log_attempt(db, unnamed, wrong);
  log_attempt(db, {0, name}, right);
  const Learner named = add_learner(db, name);
  for (const char* lesson : {"a", "b", "a"}) finish_lesson(db, unnamed, lesson);
  finish_lesson(db, named, "b");
  CHECK(learners(db) == std::vector{named, unnamed});
  CHECK(attempts_of(db, named) == std::vector{right});
  CHECK(finished_lessons(db, named) == std::set<std::string>{"b"});

  merge_learners(db, unnamed.id, named.id);
  CHECK(attempts_of(db, named) == std::vector{wrong, right});
  CHECK(finished_lessons(db, named) == std::set<std::string>{"a", "b"});
  CHECK(attempts_of(db, {}).empty());
  finish_lesson(db, {}, "c");
  restore_learner(db, unnamed.id);
  CHECK(learners(db) == std::vector{named, unnamed});
  CHECK(finished_lessons(db, unnamed) == std::set<std::string>{"a", "b", "c"});
  CHECK_THROWS_AS(add_learner(db, std::string(201, 'x')), Error);
}

TEST_CASE("a seat stays its learner's, and is counted once under their present name") {
  Database db = Database::in_memory();
  const Record won = record_won_by({Seat::south});
  const MatchId id = import_match(db, won).id;
  const Learner first = add_learner(db, "SIÂN");
  rename_learner(db, first.id, "Mair");
  const Learner second = add_learner(db, "Siân");
  CHECK(import_match(db, won).id == id);
  CHECK((count_seats(db, first) == 1 && count_seats(db, second) == 0));
  REQUIRE(rankings(db).size() == 1);
  CHECK(rankings(db)[0].name == "Mair");
  CHECK(count_players(db) == 3);
  CHECK(list_matches(db, {.search = "mair"}).at(0).players[Seat::south].name == "Mair");
  CHECK(stored_record(db, id) == won);
}

TEST_CASE("a learner's choices are those that they made themselves on the main line") {
  Database db = Database::in_memory();
  const Record whole = first_steps(played_record(1), 40);
  Record record = first_steps(whole, 15);
  record.hand_over(Seat::south, {"human", "Mair"});
  record.history = whole.history;
  const LineId withdrawn = record.history.take_back(30);
  const MatchId id = create_match(db, record).id;
  for (const LineId line : {main_line, withdrawn}) {
    save_review(db, id, all_wrong(record.history, line), line);
  }

  for (const std::string name : {"Siân", "Mair"}) {
    std::vector<int> expected;
    for (int at = 1; at < 30; ++at) {
      if (whole.history.at(at).turn() == Seat::south && (at < 15) == (name == "Siân"))
        expected.push_back(at);
    }
    std::vector<int> found;
    for (const PlayedRound& round : rounds_of(db, add_learner(db, name))) {
      CHECK((round.match == id && !round.counts));
      for (const Grade& grade : round.graded.grades) found.push_back(grade.at());
    }
    CHECK(found.size() > 3);
    CHECK(found == expected);
  }
  CHECK(rounds_of(db, add_learner(db, "Gwen")).empty());
  delete_match(db, id);
  CHECK(rounds_of(db, Learner{0, "Mair"}).empty());
}

}  // namespace tric::test
