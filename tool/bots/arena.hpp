#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <stop_token>
#include <vector>

#include "engine/ai/player_spec.hpp"
#include "engine/game/record.hpp"
#include "tool/bots/points_per_round.hpp"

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
  int worst_rounds = 0;  // how many of the player's lost rounds to keep
};

struct LostRound {
  int points = 0;
  int match = 0;  // from 0
  Seat seat = Seat::south;
  Record record;                      // of this round alone, with its past stated
  std::map<int, Decision> decisions;  // by the index of the step in `record`
};

struct ArenaResult {
  int matches = 0;  // fewer than planned if it was stopped
  PointsPerRound overall;
  PointsPerRound trumps;
  PointsPerRound no_trump;
  PointsPerRound no_tricks;
  double ms_per_move = 0;
  double longest_ms = 0;
  double field_ms_per_move = 0;
  std::vector<LostRound> worst;  // the worst first
};

// But for the times, the result does not depend on the number of threads. `progress` gets the
// seatings played, three a match, on one thread at a time. A player's Error ends the whole run.
ArenaResult run_arena(const ArenaPlan& plan, const std::function<void(int)>& progress = {},
                      const std::stop_token& stop = {});

}  // namespace tric
