#pragma once

#include <optional>

#include "engine/game/player_view.hpp"
#include "tool/session/seen_table.hpp"

namespace tric {

// One step of a match that lies elsewhere, from nothing but one seat's view of it.
struct SeenStep {
  // A view does not tell the `turn` in an exchange, nor its `step`. Throws Error if no match could
  // have led to it.
  SeenStep(PlayerView seen, std::optional<Seat> turn, int step, Text said = {});

  PlayerView view;
  SeenTable table;
  Text narration;  // of the step that led here
};

}  // namespace tric
