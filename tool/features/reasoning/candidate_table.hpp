#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "engine/ai/deal_figures.hpp"
#include "engine/game/decision.hpp"
#include "tool/session/seen_table.hpp"
#include "tool/ui/arrange.hpp"

namespace tric {

Text candidate_label(const Move& move);

// One that follows the values.
struct FigureColumn {
  ui::List::Column column;
  std::function<ui::List::Cell(const Move&)> cell;
};
// `prior_of` may have none for a move.
FigureColumn prior_column(std::function<std::optional<double>(const Move&)> prior_of);
// The chance of each number of tricks, one to a line.
Text trick_chances(const MoveFigures& figures);

struct CandidateTable {
  std::string id;
  const Decision& decision;
  std::optional<Move> made;    // marked with an arrow
  std::optional<Move> picked;  // highlighted
  Text makes_title;
  bool open_cards = false;           // whether the column of exact values may be shown
  bool solving = false;              // and whether more of them may come
  const Decision* expert = nullptr;  // if the decision is another player's
  const Decision* second = nullptr;
  std::vector<FigureColumn> more;
};

// Gives the move whose row was pressed.
std::optional<Move> draw_candidates(ui::Flow& flow, const CandidateTable& table);

// All of a bot's own columns for one move, since the table may have no room for them.
Text bot_cells(const Decision& decision, const Move& move);
// Empty unless the player gave a line.
Text bot_line(const Decision& decision, const SeenTable& table);

}  // namespace tric
