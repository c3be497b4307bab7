#include "tool/session/schedule.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <functional>
#include <set>
#include <string>
#include <vector>

#include "engine/ideas/maxim.hpp"
#include "tool/session/drills.hpp"
#include "tool/session/ratings.hpp"

namespace tric::test {
namespace {

// Twelve puzzles for each of twenty ideas, and some mistakes of the learner's own.
struct Syllabus {
  explicit Syllabus(int own = 0) {
    for (std::size_t index = 0; index < 240 + static_cast<std::size_t>(own); ++index) {
      Exercise exercise;
      exercise.key = std::to_string(index);
      exercise.puzzle.idea = all_ideas()[index % 20];
      if (index >= 240) exercise.match = 1;
      exercises.push_back(exercise);
    }
  }

  // What a learner who `solves` some puzzles is given.
  std::vector<const Exercise*> sitting(int length, std::uint64_t seed,
                                       const std::function<bool(const Exercise&)>& solves) const {
    std::vector<const Exercise*> offered;
    offered.reserve(exercises.size());
    for (const Exercise& exercise : exercises) offered.push_back(&exercise);
    Rng rng(seed);
    std::vector<Attempt> log;
    std::vector<const Exercise*> given;
    for (int count = 0; count < length; ++count) {
      const Exercise* next = given.emplace_back(next_exercise(offered, log, 0, rng.next()));
      log.push_back({next->key, next->puzzle.idea, solves(*next)});
    }
    return given;
  }

  std::vector<Exercise> exercises;
};

bool solves_all(const Exercise& /*exercise*/) { return true; }

}  // namespace

TEST_CASE("schedule: no puzzle comes twice while a fresh one is left, and never twice running") {
  Syllabus syllabus(5);
  syllabus.exercises.erase(syllabus.exercises.begin(), syllabus.exercises.begin() + 215);
  for (std::uint64_t seed = 1; seed <= 5; ++seed) {
    Rng luck(seed);
    const auto given =
        syllabus.sitting(90, seed, [&](const Exercise&) { return luck.below(2) == 0; });
    for (auto lap = given.begin(); lap != given.end(); lap += 30) {
      CHECK(std::set(lap, lap + 30).size() == 30);
    }
    CHECK(std::ranges::adjacent_find(given) == given.end());
  }
  CHECK(next_exercise({}, {}, 0, 1) == nullptr);
}

TEST_CASE(
    "schedule: a maxim rests for longer each time it is right when due, and a day if missed") {
  const Maxim* maxim = maxim_named("long-suit-first");
  std::vector<std::string> keys;
  for (const Exercise& exercise : built_in_exercises()) {
    if (exercise.puzzle.maxim == maxim) keys.push_back(exercise.key);
  }
  constexpr std::int64_t noon = 1'800'014'400;
  std::vector<Attempt> log;
  const auto due_after = [&](int day, bool solved) {
    log.push_back({keys.at(log.size()), maxim->idea, solved, noon + std::int64_t{day} * 86'400});
    return (schedule_of(log).at(maxim).due - day_of(noon)).count();
  };
  CHECK(due_after(0, true) == 3);
  CHECK(due_after(0, true) == 3);  // cramming gains nothing
  CHECK(due_after(2, true) == 3);
  CHECK(due_after(3, true) == 10);
  CHECK(due_after(12, true) == 28);
  CHECK(due_after(13, false) == 14);
  CHECK(due_after(13, true) == 14);
  CHECK(due_after(14, true) == 17);
}

TEST_CASE("ratings: every built-in puzzle has one, and only a first attempt moves the learner's") {
  std::map<Difficulty, std::vector<int>> by_difficulty;
  for (const Exercise& exercise : built_in_exercises()) {
    REQUIRE_MESSAGE(puzzle_rating(exercise.key), "run `puzzles_bench rate`");
    by_difficulty[exercise.puzzle.difficulty].push_back(*puzzle_rating(exercise.key));
  }
  int easier = 0;
  for (auto& [difficulty, ratings] : by_difficulty) {
    std::ranges::sort(ratings);
    CHECK(ratings[ratings.size() / 2] > easier + 100);
    easier = ratings[ratings.size() / 2];
  }
  const std::string& key = built_in_exercises().front().key;
  const std::vector<Attempt> log{{key, {}, false, 0}, {key, {}, true, 999'999}, {"own", {}, true}};
  CHECK(rating_of(log).value < novice_rating);
  CHECK(rating_of(log).value == rating_of(std::span(log).first(1)).value);
}

TEST_CASE("ratings: from the novice up, learners get puzzles that they solve three times in four") {
  std::vector<const Exercise*> offered;
  for (const Exercise& exercise : built_in_exercises()) offered.push_back(&exercise);
  for (const double strength : {novice_rating, 1200.0, 1400.0}) {
    CAPTURE(strength);
    Rng rng(3);
    std::vector<Attempt> log;
    while (log.size() < 80) {
      const Exercise* next = next_exercise(offered, log, 0, rng.next());
      const double chance = chance_to_solve(strength, puzzle_rating(next->key).value());
      log.push_back({next->key, next->puzzle.idea, rng.unit() < chance});
    }
    CHECK(std::abs(std::ranges::count(log, true, &Attempt::solved) - 60) <= 6);
    CHECK(std::abs(rating_of(log).value - strength) < 2.5 * rating_of(log).spread);
  }
}

TEST_CASE("drills: the stage follows the first answers of the last whole drill") {
  std::vector<Attempt> log;
  const auto stage_after = [&log](const DrillName& name, std::string_view answers) {
    for (std::size_t question = 0; question < answers.size(); ++question) {
      log.push_back({name.key(question), {}, answers[question] == '+'});
    }
    return drill_stage(log);
  };
  CHECK(stage_after({1, 1}, "----") == 1);
  CHECK(stage_after({1, 1}, "++++") == 1);
  CHECK(stage_after({1, 2}, "++++") == 2);
  CHECK(stage_after({2, 3}, "+++") == 2);
  CHECK(stage_after({2, 4}, "+-+-") == 2);
  CHECK(stage_after({2, 5}, "+---") == 1);
  CHECK(stage_after({6, 6}, "++++") == 6);
  CHECK(progress_by_idea(log).empty());
  for (const char* bad : {"", "2", "2/", "0/1", "7/1", "x/1"}) CHECK_FALSE(DrillName::parse(bad));
}

TEST_CASE("schedule: every third puzzle is the learner's own mistake, while they last") {
  const Syllabus syllabus(3);
  std::string kinds;
  for (const Exercise* exercise : syllabus.sitting(12, 1, solves_all))
    kinds += exercise->match ? 'o' : '.';
  CHECK(kinds == "o..o..o.....");
}

TEST_CASE("schedule: a miss ends an idea's run") {
  const std::vector<Attempt> log{{"a", Idea::duck, true},
                                 {"b", Idea::duck, false},
                                 {"c", Idea::duck, true},
                                 {"d", Idea::finesse, true},
                                 {"e", std::nullopt, false}};
  const IdeaProgress duck = progress_by_idea(log).at(Idea::duck);
  CHECK(duck.tries == 3);
  CHECK(duck.solved == 2);
  CHECK(duck.run == 1);
}

}  // namespace tric::test
