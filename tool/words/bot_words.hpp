#pragma once

#include <span>

#include "engine/ai/belief_check.hpp"

// How the window and the commands word what an outside bot has said.
namespace tric {

// With two decimals or more, where a Text's one is too few to compare players.
Text finely(double value, int decimals = 2, bool with_plus = false);
// Empty if the column has nothing for that move.
Text cell_words(const BotColumn& column, const Move& move);
Text score_words(const BeliefScore& score, int decimals = 2);
// The moves trick by trick, as far as they can be read at a glance.
Text line_words(std::span<const Move> moves, int cards_in_trick);

}  // namespace tric
