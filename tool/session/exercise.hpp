#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/study/puzzle.hpp"
#include "storage/learners.hpp"

namespace tric {

// A puzzle on offer: a built-in one, or one of the learner's own mistakes.
struct Exercise {
  Puzzle puzzle;
  std::string key;               // the puzzle's, which is slow to work out
  std::optional<MatchId> match;  // in which the learner made the mistake
  PerSeat<std::string> names;    // of that match's players
  bool proven = false;           // a long search has shown that no other answer is right
};

// Read when they are first asked for.
const std::vector<Exercise>& built_in_exercises();

// The mistakes and blunders among the learner's latest first attempts. In a match that is being
// played with closed hands, the cards that they have not seen are made up.
std::vector<Exercise> own_exercises(Database& db, const Learner& learner);

}  // namespace tric
