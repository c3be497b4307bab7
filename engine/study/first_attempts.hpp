#pragma once

#include <compare>
#include <map>
#include <optional>
#include <stop_token>
#include <string>
#include <utility>

#include "engine/review/level.hpp"
#include "engine/study/puzzle.hpp"

// What the humans of a match would have played by themselves. The record has only the moves that
// stood, after the coach, the hints and the take-backs.
namespace tric {

// One of a seat's choices in a round, whichever way the round has come to it.
struct Juncture {
  int round = 0;
  Seat seat = Seat::south;
  Phase phase = Phase::contract;
  int index = 0;  // the exchanges or the tricks before it

  // NOLINTNEXTLINE(modernize-use-nullptr): the 0 is the one that the compiler compares with
  auto operator<=>(const Juncture&) const = default;
};

struct FirstAttempt {
  int step = 0;              // that the move made or would have made, from 1
  std::optional<Move> move;  // none: help came first, so the choice says nothing of the player
  std::optional<Grade> grade;
  // The round up to the choice, as a record, since no line need lead there any more. It is dropped
  // once the move is known to be fine.
  std::string position;

  bool operator==(const FirstAttempt&) const = default;
};

// The first word on each juncture stands.
struct FirstAttempts {
  std::map<Juncture, FirstAttempt> made;
  int open_round = 0;  // the latest in which a player saw another's cards

  // These two are of the choice at the end of the main line, and do nothing if there is none.
  void add_move(const History& history, const Move& move, const std::optional<Grade>& grade = {});
  void add_help(const History& history);
  // Takes what it lacks.
  void absorb(const FirstAttempts& other);
  // Takes the grades that the main line's review has, and works out the rest. False on a stop.
  bool grade(const Review& review, const std::stop_token& stop = {});

  // A seat's choices in a round as far as they are graded, and whether that is all of them. Where
  // it has no attempts, as in a record that was read, the moves made count. `review` is the main
  // line's, and `last_step` the round's. The contract is left to the caller.
  std::pair<GradedRound, bool> graded(int round, Seat seat, const Review& review,
                                      int last_step) const;
  bool has_round(int round, Seat seat) const;
  // For a grade that this gave, and that is not `fine`.
  Puzzle puzzle(const Grade& grade, const History& history) const;

  bool operator==(const FirstAttempts&) const = default;
};

}  // namespace tric
