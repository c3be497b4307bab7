#include "engine/study/task.hpp"

#include <algorithm>

#include "engine/ideas/equal_moves.hpp"

namespace tric {

bool Task::is_right(const PlayerView& view, const Move& move) const {
  if (!view.legal.allows(move)) return false;
  const std::vector<Move> equals = equal_moves(view, move);
  const auto is_among = [&equals](const std::vector<Move>& moves) {
    return std::ranges::find_first_of(equals, moves) != equals.end();
  };
  return is_among(best) ||
         std::ranges::any_of(equals, [this](const Move& equal) { return accepts(equal); }) ||
         (best.empty() && !avoid.empty() && !is_among(avoid));
}

std::vector<Move> Task::right_moves(const PlayerView& view) const {
  std::vector<Move> moves = best;
  for (const Move& move : view.legal.list()) {
    if (std::ranges::count(best, move) == 0 && is_right(view, move)) moves.push_back(move);
  }
  return moves;
}

void Task::allow(const PlayerView& view, const Move& move) {
  if (best.empty() && !avoid.empty() && is_right(view, move)) return;
  std::erase(best, move);
  best.insert(best.begin(), move);
}

}  // namespace tric
