#pragma once

#include <optional>
#include <span>

#include "storage/played_rounds.hpp"
#include "tool/ui/flow.hpp"

namespace tric {

// In words, and with its range on a scale that is marked with the players. With a history of two
// points or more, the scale stands upright and the history runs along it.
void draw_level(ui::Flow& flow, const std::optional<Level>& level,
                std::span<const LevelPoint> history = {});

}  // namespace tric
