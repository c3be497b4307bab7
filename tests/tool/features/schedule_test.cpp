#include "tool/features/learn/schedule.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <functional>
#include <set>
#include <string>
#include <vector>

namespace tric::test {
namespace {

// Twelve puzzles for each of twenty ideas, and some mistakes of the learner's own.
struct Syllabus {
  explicit Syllabus(int own = 0) {
    for (std::size_t index = 0; index < 240 + static_cast<std::size_t>(own); ++index) {
      Exercise exercise;
      exercise.key = std::to_string(index);
      exercise.puzzle.idea = all_ideas()[index % 20];
      exercise.puzzle.difficulty = all_difficulties[index / 20 % 3];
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
      const Exercise* next = given.emplace_back(next_exercise(offered, log, rng.next()));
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
  CHECK(next_exercise({}, {}, 1) == nullptr);
}

TEST_CASE("schedule: an idea that is missed comes back sooner than one that is solved") {
  const Syllabus syllabus;
  for (std::uint64_t seed = 1; seed <= 5; ++seed) {
    const auto idea = syllabus.sitting(1, seed, solves_all).front()->puzzle.idea;
    const auto returns = [&](bool solved) {
      const auto given = syllabus.sitting(30, seed, [&](const Exercise& exercise) {
        return solved || exercise.puzzle.idea != idea;
      });
      std::vector<int> places;
      for (int place = 0; place < 30; ++place) {
        if (given[static_cast<std::size_t>(place)]->puzzle.idea == idea) places.push_back(place);
      }
      return places;
    };
    CHECK(returns(true) == std::vector{0, 13});
    CHECK(returns(false).at(1) == 4);
    CHECK(returns(false).size() >= 6);
  }
}

TEST_CASE("schedule: puzzles grow harder with success, and easier again with misses") {
  const Syllabus syllabus;
  for (std::uint64_t seed = 1; seed <= 5; ++seed) {
    int count = 0;
    const auto given = syllabus.sitting(21, seed, [&](const Exercise&) { return ++count <= 15; });
    CHECK(given[0]->puzzle.difficulty == Difficulty::easy);
    CHECK(given[7]->puzzle.difficulty == Difficulty::medium);
    CHECK(given[14]->puzzle.difficulty == Difficulty::hard);
    CHECK(given[20]->puzzle.difficulty == Difficulty::easy);
  }
}

TEST_CASE("schedule: a learner who succeeds meets every idea") {
  const Syllabus syllabus;
  std::set<std::optional<Idea>> met;
  for (const Exercise* exercise : syllabus.sitting(60, 1, solves_all))
    met.insert(exercise->puzzle.idea);
  CHECK(met.size() == 20);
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
  CHECK(duck.since == 2);
}

}  // namespace tric::test
