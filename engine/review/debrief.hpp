#pragma once

#include <optional>
#include <span>
#include <stop_token>
#include <vector>

#include "engine/game/player_view.hpp"
#include "engine/game/review.hpp"

// A look back at one seat's round, from its own views alone: so it tells nothing of other hands.
namespace tric {

// A move that the seat chose where it had a choice.
struct OwnChoice {
  PlayerView view;
  Move move;
  bool first = true;           // it was the first attempt, with no help
  bool made = true;            // and not stopped or taken back
  std::optional<Grade> grade;  // if it is known already
};

// A first attempt that is worth remembering. Its move is one of the two.
struct Highlight {
  std::size_t choice = 0;
  Move better;
  Move worse;
  double gap = 0;
  std::optional<Idea> idea;
  bool beats_novice = false;  // `worse` is the novice's move
};

struct Debrief {
  // The widest lead over the novice's move or, with none, over any error.
  std::optional<Highlight> best;
  std::vector<Highlight> errors;  // the costliest first
  // In expected points, by the moves that were made: lost in errors, and gained on the novice.
  double cost = 0;
  double gain = 0;
};

// None on a stop.
std::optional<Debrief> debrief(std::span<const OwnChoice> choices,
                               const std::stop_token& stop = {});

// Whether a score of `points` was luck. Luck is what the player's own choices don't account for.
Text luck_in_words(int points, double cost, double gain);

}  // namespace tric
