#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <vector>

#include "engine/ai/player_spec.hpp"
#include "tool/bots/kept_play.hpp"
#include "tool/bots/points_per_round.hpp"
#include "tool/bots/sequential_test.hpp"

namespace tric {

// One player against two of another. Each match is played three times on the same deals, with the
// player once in each seat, so that the luck of the cards cancels.
struct ArenaPlan {
  PlayerSpec player;
  PlayerSpec field;
  Setup setup;
  int matches = 1;
  std::uint64_t seed = 0;
  int threads = 1;
  int worst_rounds = 0;            // how many of the player's lost rounds to keep
  std::optional<Hypotheses> test;  // ends the run as soon as it decides
  bool measures_luck = false;      // the test then judges the points less luck
};

struct LostRound {
  int points = 0;
  int match = 0;  // from 0
  Seat seat = Seat::south;
  KeptPlay play;  // this round alone, with its past stated
};

struct ArenaResult {
  int matches = 0;  // fewer than planned if it was stopped, was decided, or met a fault
  PointsPerRound overall;
  PointsPerRound trumps;
  PointsPerRound no_trump;
  PointsPerRound no_tricks;
  double ms_per_move = 0;
  double longest_ms = 0;
  double field_ms_per_move = 0;
  std::vector<LostRound> worst;  // the worst first
  TestOutcome outcome = TestOutcome::undecided;
  std::optional<BotFault> fault;
  std::optional<PointsPerRound> less_luck;
  PointsPerRound wins;  // as if a match were one round, and its winners shared one point
};

// But for the times, the result does not depend on the number of threads. `progress` gets the
// seatings played, three a match, on one thread at a time. A fault of an outside bot ends the run,
// and is in the result. Any other Error is thrown, as is that of a bot that can't be started.
ArenaResult run_arena(const ArenaPlan& plan, const std::function<void(int)>& progress = {},
                      const std::stop_token& stop = {});

}  // namespace tric
