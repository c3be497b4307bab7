#pragma once

#include "tool/panels/why_panel.hpp"
#include "tool/session/coach.hpp"

namespace tric {

// It is empty while the coach has no remark.
ui::Panel coach_panel(ReadOnly<Coach> coach, ReadOnly<Gate> gate, Figures figures);

// The move to ring on the table, if the remark has named one.
std::optional<Move> advised_move(const Coach& coach);

}  // namespace tric
