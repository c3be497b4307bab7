#pragma once

#include "engine/ai/player.hpp"

namespace tric {

// Any legal move, each as likely as the next, by the view's seed.
Decision random_decision(const PlayerView& view);

class RandomPlayer final : public Player {
 public:
  Decision decide(const PlayerView& view, const Thinking& thinking) override;
};

}  // namespace tric
