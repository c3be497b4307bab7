#pragma once

#include "tool/panels/read_only.hpp"
#include "tool/session/debriefer.hpp"
#include "tool/ui/arrange.hpp"

// The learner's look back, in words: at a round, and at the match.
namespace tric {

// Of the round that has just ended.
void draw_debrief(ui::Flow& flow, ReadOnly<Debriefer> debriefer);

// A dialog, while the debriefer is reviewing. `figures` leads to the review of all three players,
// and is empty while that is being made.
void draw_learners_review(ReadOnly<Debriefer> debriefer, const std::function<void()>& figures);

}  // namespace tric
