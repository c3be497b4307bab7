#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <vector>

#include "tool/bots/kept_play.hpp"

namespace tric {

// One play of a match's deals.
struct Seating {
  int match = 0;         // from 0
  PerSeat<int> players;  // indices into the plan's, all different
};

// What the arena and a league share: the same deals, played again with the players in other seats.
struct SeatingsPlan {
  std::vector<PlayerSpec> players;  // each is started once a thread
  Setup setup;
  std::uint64_t seed = 0;
  int threads = 1;
  bool keeps_decisions = false;  // with an outside bot they are always kept, for its faults
  std::int64_t jobs = 0;
  // None for a job that needs no playing. It is called on any thread.
  std::function<std::optional<Seating>(std::int64_t job)> seating;
};

struct MoveTimes {
  double ms = 0;
  double longest_ms = 0;
  std::int64_t moves = 0;

  void add(const MoveTimes& more);
  double mean() const { return moves == 0 ? 0 : ms / static_cast<double>(moves); }
};

struct PlayedSeating {
  std::int64_t job = 0;
  Seating seating;
  KeptPlay play;
  PerSeat<MoveTimes> times;
};

// The seed of a match's deals.
constexpr std::uint64_t match_seed(std::uint64_t seed, int match) {
  return mix_seed(seed, static_cast<std::uint64_t>(match));
}
// Whether the same deals must bring the same moves.
bool is_repeatable(const PlayerSpec& spec);

// Begins the jobs in order. `done` is called on the thread that played, so on several at once, and
// gives false to end the run. So does a fault of an outside bot, which is the result. Any other
// Error is thrown, as is that of a bot that can't be started.
std::optional<BotFault> play_seatings(const SeatingsPlan& plan,
                                      const std::function<bool(const PlayedSeating&)>& done,
                                      const std::stop_token& stop);

}  // namespace tric
