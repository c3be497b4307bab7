#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <stop_token>

#include "engine/ai/player.hpp"
#include "engine/game/history.hpp"

namespace tric {

struct StepMade {
  const Step& step;
  Decision* decision;  // null for a deal; it may be moved from
  Seat seat;           // who moved, or dealt
  double ms;           // spent deciding
};

// Plays on from the end of the main line, dealing by seeded_deal(seed, round), and calls `made`
// after each step is in `history`. Gives true once the match is over, and false if it was stopped.
// A player's Error passes through, and leaves the steps made so far.
bool play_match(History& history, const PerSeat<Player*>& players, std::uint64_t seed,
                const std::function<void(const StepMade&)>& made = {},
                const std::stop_token& stop = {});

}  // namespace tric
