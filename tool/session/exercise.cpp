#include "tool/session/exercise.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "storage/match_keeping.hpp"
#include "tool/resources/resources.hpp"

namespace tric {
namespace {

Exercise exercise_of(Puzzle puzzle) {
  std::string key = puzzle.key();
  return {std::move(puzzle), std::move(key)};
}

bool may_be_practised(const WholeMatch& match) {
  const Match& end = match.record.history.end();
  return end.phase() == Phase::over || match.open_hands || match.record.is_from_real_table();
}

}  // namespace

const std::vector<Exercise>& built_in_exercises() {
  static const std::vector<Exercise> exercises = [] {
    std::vector<Exercise> all;
    for (const Resource& file : resources_in("puzzles/")) {
      for (Puzzle& puzzle : read_puzzles(file.bytes, file.name)) {
        all.push_back(exercise_of(std::move(puzzle)));
        all.back().proven = true;
      }
    }
    return all;
  }();
  return exercises;
}

std::vector<Exercise> own_exercises(Database& db, const Learner& learner) {
  std::map<MatchId, std::vector<OwnMistake>> by_match;
  for (const OwnMistake& mistake : mistakes_of(db, learner)) {
    by_match[mistake.match].push_back(mistake);
  }
  std::vector<Exercise> exercises;
  for (const auto& [match, mistakes] : by_match) {
    WholeMatch whole = load_whole(db, match);
    if (!may_be_practised(whole)) continue;
    const PerSeat<std::string> names = present_names(db, match);
    for (const OwnMistake& mistake : mistakes) {
      const std::vector<Grade>& grades = whole.reviews[mistake.line].grades;
      const auto grade = std::ranges::find(grades, mistake.at, &Grade::at);
      if (grade == grades.end()) continue;  // another program has just taken the move back
      exercises.push_back(exercise_of(puzzle_from(whole.record.history, *grade, mistake.line)));
      exercises.back().match = match;
      exercises.back().names = names;
    }
  }
  return exercises;
}

}  // namespace tric
