#pragma once

#include "tool/features/reasoning/analyst.hpp"
#include "tool/ui/arrange.hpp"

namespace tric {

enum class Believer : std::uint8_t { bot, second, expert };

struct BeliefSources {
  const Gate& gate;
  const Beliefs* expert = nullptr;
  const Decision* stored = nullptr;
  const Decision* second = nullptr;
};

// Where a seat thinks each unseen card is. With all hands open, the truth is marked too, and a
// bot's beliefs are scored. `whose` is the user's choice, for where there are several.
void draw_belief_panel(ui::Flow& flow, const BeliefSources& sources, Believer& whose);

}  // namespace tric
