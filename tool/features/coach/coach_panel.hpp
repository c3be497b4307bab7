#pragma once

#include "tool/panels/why_panel.hpp"
#include "tool/session/coach.hpp"

namespace tric {

// It is empty while the coach has no remark.
// Where room is short, a review's mistake leads on to the next, as the timeline may be out of
// sight.
ui::Panel coach_panel(ReadOnly<Coach> coach, ReadOnly<Gate> gate, Figures figures,
                      const std::function<void()>& next_mistake);

// It is empty while the coach has no praise.
ui::Panel praise_panel(ReadOnly<Coach> coach);

// The move to ring on the table, if the remark has named one.
std::optional<Move> advised_move(const Coach& coach);

}  // namespace tric
