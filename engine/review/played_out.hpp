#pragma once

#include "engine/ai/deal_table.hpp"
#include "engine/game/history.hpp"

namespace tric {

// A cell of the table as a round, from its deal to its last card. Where no exchanges of the others
// lead to the deal, it begins with the hands as the exchanges so far left them. The seat saw
// `first_six` first, if they are given. Throws Error if the move is not legal.
History played_out(const DealTable& table, std::size_t row, const Move& move,
                   CardSet first_six = {});

}  // namespace tric
