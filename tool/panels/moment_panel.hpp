#pragma once

#include <span>
#include <string>

#include "tool/panels/why_panel.hpp"
#include "tool/session/recall.hpp"

namespace tric {

// "Trick 3", "The discard"
Text stage_of(const PlayerView& view);

struct MomentLine {
  Text lead;  // what it is to the reader; may be empty
  const PastDecision* moment = nullptr;
};
// A line each, which opens it. The ids are "id/0", "id/1"...
void draw_moment_list(ui::Flow& flow, const std::string& id, std::span<const MomentLine> lines,
                      ReadOnly<Recall> recall);

// The whole screen, while a moment is open: its table, the reason, and the way back.
void draw_recalled(ui::Rect area, TableView& view, ReadOnly<Recall> recall);

}  // namespace tric
