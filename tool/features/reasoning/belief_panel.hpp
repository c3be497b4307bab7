#pragma once

#include "tool/features/reasoning/analyst.hpp"
#include "tool/ui/arrange.hpp"

namespace tric {

struct BeliefMap {
  std::vector<CardBelief> cards;
  std::vector<ImpossibleBelief> impossible;
  bool evidenced = true;  // whether a card with no evidence has none to give
  bool filters = false;   // whether a card can be pressed
  CardSet wished;
};

// Gives the card that was pressed.
std::optional<Card> draw_belief_map(ui::Flow& flow, const SeenTable& table, const BeliefMap& map,
                                    Seat seat, ui::Height height = {76, 84, 124});

enum class Believer : std::uint8_t { bot, second, expert };

struct BeliefSources {
  const Gate& gate;
  const Beliefs* expert = nullptr;
  const Decision* stored = nullptr;
  const Decision* second = nullptr;
};

// Where a seat thinks each unseen card is. With all hands open, the truth is marked too, and a
// bot's beliefs are scored. `whose` is the user's choice, for where there are several.
// Gives the card that was pressed, where the gate gives advice.
std::optional<Card> draw_belief_panel(ui::Flow& flow, const BeliefSources& sources,
                                      Believer& whose);

}  // namespace tric
