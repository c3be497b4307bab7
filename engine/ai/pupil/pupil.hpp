#pragma once

#include <cstdint>
#include <utility>

#include "engine/ai/player_spec.hpp"

namespace tric {

// Plays by the table of maxims and by counting. Each maxim in turn drops the moves that it puts
// behind another, but for those of the ideas that its spec goes without.
class Pupil final : public Player {
 public:
  explicit Pupil(PlayerSpec spec = {.kind = PlayerSpec::Kind::pupil}) : spec_(std::move(spec)) {}
  Decision decide(const PlayerView& view, const Thinking& thinking) override;

 private:
  PlayerSpec spec_;
};

// Of the moves that the maxims leave open, it makes the one for which this is highest: the lowest
// card, and in No tricks or for a call the highest.
int habit_of(const PlayerView& view, const Move& move);

// For Decision::version. It changes with the table.
std::uint32_t pupil_version();

}  // namespace tric
