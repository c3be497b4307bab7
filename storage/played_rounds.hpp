#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/review/level.hpp"
#include "storage/learners.hpp"
#include "storage/statistics.hpp"

// Someone's graded first attempts, round by round: the one source of their level, their weaknesses
// and the mistakes that they practise.
namespace tric {

struct PlayedRound {
  MatchId match = 0;
  std::string date;  // the match's, local: "2026-03-05"
  int number = 0;
  GradedRound graded;  // as far as it is graded; a grade may lack its `why`
  // It is finished and all graded, in a match from its first round or in a learner's slice of one.
  bool counts = false;
  // Its match had aids, and it was not played at a window that knew which moves they helped.
  bool doubtful = false;
};

// The latest some hundreds, oldest first, in matches that are not deleted. A learner's are of every
// game, and a player's of theirs.
std::vector<PlayedRound> rounds_of(Database& db, const Learner& learner);
std::vector<PlayedRound> rounds_of(Database& db, const PlayerStatistics& player);

struct MatchLoss {
  MatchId match = 0;
  std::string date;
  double loss = 0;  // expected points a round
};

struct IdeaLoss {
  std::optional<Idea> idea;       // none: the moves for which the grader named no idea
  int moves = 0;                  // that were not `fine`
  double loss = 0;                // their sum, in expected points
  std::vector<double> over_time;  // points a round, in each match of Form::losses
};

struct LevelPoint {
  std::string date;
  Level level;
};

// What the rounds that count show of a player. All but the level is of their latest matches.
struct Form {
  std::optional<Level> level;
  std::vector<LevelPoint> history;   // the level after each match, oldest first
  std::vector<MatchLoss> losses;     // oldest first
  std::vector<IdeaLoss> weaknesses;  // the costliest idea first, and none last
  int slices = 0;                    // that a learner has finished
};
Form form_of(std::span<const PlayedRound> rounds, int matches = 50);
Form form_of(Database& db, const Learner& learner);

}  // namespace tric
