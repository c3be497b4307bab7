#pragma once

#include <utility>

#include "engine/ai/player_spec.hpp"

namespace tric {

// The full search, for as long as its spec says.
class Expert final : public Player {
 public:
  explicit Expert(PlayerSpec spec) : spec_(std::move(spec)) {}
  Decision decide(const PlayerView& view, const Thinking& thinking) override;

 private:
  PlayerSpec spec_;
};

// The same search on a handful of deals, with nothing read into the others' choices.
class Club final : public Player {
 public:
  Decision decide(const PlayerView& view, const Thinking& thinking) override;
};

}  // namespace tric
