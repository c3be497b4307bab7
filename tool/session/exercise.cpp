#include "tool/session/exercise.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <utility>

#include "engine/review/whole_round.hpp"
#include "storage/match_keeping.hpp"
#include "storage/played_rounds.hpp"
#include "tool/resources/resources.hpp"
#include "tool/session/new_match.hpp"

namespace tric {
namespace {

Exercise exercise_of(Puzzle puzzle) {
  std::string key = puzzle.key();
  return {std::move(puzzle), std::move(key)};
}

bool is_closed(const WholeMatch& match) {
  const Match& end = match.record.history.end();
  return end.phase() != Phase::over && !match.open_hands && !match.record.is_from_real_table();
}

// Those of the latest rounds, by match.
std::map<MatchId, std::vector<Grade>> latest_mistakes(Database& db, const Learner& learner) {
  int room = 200;
  std::map<MatchId, std::vector<Grade>> by_match;
  const std::vector<PlayedRound> rounds = rounds_of(db, learner);
  for (auto round = rounds.rbegin(); round != rounds.rend() && room > 0; ++round) {
    for (const Grade& grade : round->graded.grades) {
      if (grade.verdict < Verdict::mistake) continue;
      by_match[round->match].push_back(grade);
      --room;
    }
  }
  return by_match;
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
  std::vector<Exercise> exercises;
  for (auto& [match, mistakes] : latest_mistakes(db, learner)) {
    const WholeMatch whole = load_whole(db, match);
    const Record& record = whole.record;
    // Nobody may see the hand of another who shares the window, nor have unmarked advice.
    if (is_closed(whole) &&
        (human_seats(record.players).size() > 1 || !record.aids.contains(Aid::hints))) {
      continue;
    }
    const PerSeat<std::string> names = present_names(db, match);
    std::ranges::stable_sort(mistakes, std::greater(), &Grade::loss);
    for (const Grade& mistake : mistakes) {
      try {
        Puzzle puzzle = whole.attempts.puzzle(mistake, record.history);
        // A puzzle can be copied with all its cards.
        if (is_closed(whole)) puzzle.history = sampled_rounds(puzzle.view(), 1, {}).at(0);
        exercises.push_back(exercise_of(std::move(puzzle)));
      } catch (const Error&) {
        continue;  // another program has just taken the move back
      }
      exercises.back().match = match;
      exercises.back().names = names;
    }
  }
  return exercises;
}

}  // namespace tric
