#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/study/puzzle.hpp"
#include "storage/match_store.hpp"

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

// Which unfinished matches may give up their mistakes. One that keeps secrets never does.
enum class Unfinished : std::uint8_t { left_out, if_open };
// The mistakes and blunders that reviews have found in the moves of the human with this name.
std::vector<Exercise> own_exercises(Database& db, std::string_view learner, Unfinished unfinished);

}  // namespace tric
