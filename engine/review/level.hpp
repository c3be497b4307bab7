#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "engine/ai/player_spec.hpp"
#include "engine/game/history.hpp"
#include "engine/game/review.hpp"

// How well someone plays, told from what their decisions lost and never from what they scored.
namespace tric {

// One seat's choices in one finished round.
struct GradedRound {
  std::vector<Grade> grades;
  std::vector<Phase> unseen;  // of the choices that say nothing of the player, as after a hint
  Contract contract = Contract::spades;

  bool operator==(const GradedRound&) const = default;
};

// The finished rounds that `review` covers, with the moves as they were made.
std::vector<GradedRound> graded_rounds(const History& history, const Review& review, Seat seat,
                                       LineId line = main_line);

struct Level {
  double points = 0;  // that such play would win in a round against two novices
  double range = 0;   // half the width of its 95% range
  int rounds = 0;     // that it rests on

  bool operator==(const Level&) const = default;
};

// Of rounds in the order played. The latest 18 count alike and earlier ones less and less, and
// those before a clear change in the play not at all. None on only a few choices.
std::optional<Level> level_of(std::span<const GradedRound> rounds);

struct Rung {
  PlayerSpec::Kind player;
  double points;  // as the arena finds them
};
inline constexpr std::array<Rung, 5> ladder{{{PlayerSpec::Kind::random, -3.07},
                                             {PlayerSpec::Kind::novice, 0},
                                             {PlayerSpec::Kind::pupil, 1.52},
                                             {PlayerSpec::Kind::club, 1.89},
                                             {PlayerSpec::Kind::expert, 2.3}}};

// 0 for random play, 1 for the novice and so on, and in proportion between and beyond them.
double rungs_climbed(double points);
// "between the novice and the pupil"
Text in_words(const Level& level);
Text tell(const Level& level);  // those words and the figures, as a sentence
// The player nearest to what the learner has shown; with nothing shown, the novice.
PlayerSpec opponent_for(const std::optional<Level>& level);

}  // namespace tric
