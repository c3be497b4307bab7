#pragma once

#include "tool/panels/read_only.hpp"
#include "tool/panels/table_view.hpp"
#include "tool/session/why.hpp"

// An explanation, in its two places: words beside the table, and marks on it.
namespace tric {

enum class Figures : std::uint8_t { shown, left_out };

// The idea and its reason, with Why? (the key W) and Show me. Nothing, for a Why that is
// clear.
void draw_why(ui::Flow& flow, ReadOnly<Why> why, Figures figures, bool with_buttons = true);
// Those two buttons alone, to share a row with others.
void draw_why_buttons(ui::Row& row, ReadOnly<Why> why);

// Draws `scene`, whose table must be that of the decision. Once Why? is pressed, it gains the
// ledger and rings on the cards named. During Show me, the imagined deal takes its place, and has
// the table's corners.
TableAction draw_explained(TableView& view, ui::Flow& flow, const TableScene& scene,
                           ReadOnly<Why> why, Figures figures);

}  // namespace tric
