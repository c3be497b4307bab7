#pragma once

#include <optional>
#include <string>

#include "engine/game/decision.hpp"
#include "tool/ui/arrange.hpp"

namespace tric {

struct CandidateTable {
  std::string id;
  const Decision& decision;
  std::optional<Move> made;    // marked with an arrow
  std::optional<Move> picked;  // highlighted
  Text makes_title;
  bool open_cards = false;  // whether the column of exact values may be shown
  bool solving = false;     // and whether more of them may come
};

// Gives the move whose row was pressed.
std::optional<Move> draw_candidates(ui::Flow& flow, const CandidateTable& table);

}  // namespace tric
