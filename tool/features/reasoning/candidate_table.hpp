#pragma once

#include <optional>
#include <string>

#include "engine/game/decision.hpp"
#include "tool/ui/geometry.hpp"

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

// With no need to scroll.
float candidates_height(const Decision& decision);
// Gives the move whose row was pressed.
std::optional<Move> draw_candidates(ui::Rect area, const CandidateTable& table);

}  // namespace tric
