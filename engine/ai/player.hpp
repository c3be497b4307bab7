#pragma once

#include <functional>
#include <stop_token>

#include "engine/game/decision.hpp"
#include "engine/game/player_view.hpp"

namespace tric {

// The caller's hold on a long decision.
struct Thinking {
  std::stop_token stop;                           // answer now, with what is known so far
  std::function<void(const Decision&)> progress;  // called now and then, on the deciding thread
};

// A computer player. One object serves one thread at a time.
class Player {
 public:
  virtual ~Player() = default;
  // Throws Error if it is not this seat's turn, or if no legal move can be had.
  virtual Decision decide(const PlayerView& view, const Thinking& thinking) = 0;
};

}  // namespace tric
