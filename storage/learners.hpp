#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "engine/game/idea.hpp"
#include "storage/match_store.hpp"

// What each learner has done. A learner is a name, exactly as written. The empty name is the user
// who has given none, and has the lessons that were finished in version 1.0.
namespace tric {

struct Attempt {
  std::string puzzle;  // any key that tells it from other puzzles
  std::optional<Idea> idea;
  bool solved = false;
  std::int64_t when = 0;  // seconds since 1970 began, in UTC

  bool operator==(const Attempt&) const = default;
};
void log_attempt(Database& db, std::string_view learner, const Attempt& attempt);
std::vector<Attempt> attempts_of(Database& db, std::string_view learner);  // as they were logged

void finish_lesson(Database& db, std::string_view learner, std::string_view lesson);
std::set<std::string> finished_lessons(Database& db, std::string_view learner);

// All who have an attempt or a finished lesson, by name.
std::vector<std::string> learners(Database& db);
// Adds all that `from` has done to what `to` has.
void rename_learner(Database& db, std::string_view from, std::string_view to);

// A move that a review called a mistake or a blunder.
struct OwnMistake {
  MatchId match = 0;
  LineId line = main_line;
  int at = 0;  // the steps before it
  std::optional<Idea> idea;
  double loss = 0;
};
// Those of the human with this name, in matches of any game that are not deleted, finished or not.
// The latest match comes first, and its costliest mistake.
std::vector<OwnMistake> mistakes_of(Database& db, std::string_view learner, int limit = 200);

}  // namespace tric
