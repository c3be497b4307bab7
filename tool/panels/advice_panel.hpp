#pragma once

#include <cstdint>
#include <functional>

#include "engine/review/advice.hpp"
#include "tool/ui/arrange.hpp"

// The coach's words, wherever they were worked out.
namespace tric {

enum class AdviceAction : std::uint8_t { none, answer, anyway, close };

// What only the coach of this window can add.
struct AdviceExtras {
  ui::Row::Body figure;   // beside the headline
  ui::Flow::Body reason;  // in place of the title and the body
  ui::Row::Body left;     // at the foot
  ui::Row::Body right;
  bool pending = false;  // the headline is not final, and so not spoken
};

// Praise needs no answer, so it has no buttons, and may share a panel.
AdviceAction draw_advice(ui::Flow& flow, const CoachWords& words, const AdviceExtras& extras = {});
ui::Panel advice_panel(const CoachWords& words, const std::function<void(AdviceAction)>& take);

}  // namespace tric
