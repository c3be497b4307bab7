#pragma once

#include "engine/ai/player.hpp"

namespace tric {

// Throws Error unless the view's seat has a move to make.
void require_turn(const PlayerView& view);
// The answer to a view that has one legal move.
Decision forced_decision(const PlayerView& view);
// Any legal move, each as likely as the next, by the view's seed.
Decision random_decision(const PlayerView& view);

class RandomPlayer final : public Player {
 public:
  Decision decide(const PlayerView& view, const Thinking& thinking) override;
};

}  // namespace tric
