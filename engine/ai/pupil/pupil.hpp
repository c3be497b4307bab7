#pragma once

#include <utility>
#include <vector>

#include "engine/ai/player_spec.hpp"

namespace tric {

// Plays by the maxims of the lessons and by counting, and names the maxim that decided. It passes
// over the ideas that its spec goes without; where no maxim is left, it moves at random.
class Pupil final : public Player {
 public:
  explicit Pupil(PlayerSpec spec = {.kind = PlayerSpec::Kind::pupil}) : spec_(std::move(spec)) {}
  Decision decide(const PlayerView& view, const Thinking& thinking) override;

 private:
  PlayerSpec spec_;
};

// The ideas of its maxims, in the order of all_ideas().
std::vector<Idea> pupil_ideas();

}  // namespace tric
