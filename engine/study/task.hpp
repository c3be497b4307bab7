#pragma once

#include <vector>

#include "engine/game/player_view.hpp"

namespace tric {

// Which moves are right at one decision. Lessons, puzzles, suites and worksheets all judge by it.
struct Task {
  std::vector<Move> best;
  std::vector<Move> avoid;  // if there is no `best`, every other move is right
  CardSet accepted;         // a move made with only these cards is right too

  bool empty() const { return best.empty() && avoid.empty() && accepted.empty(); }
  bool accepts(const Move& move) const { return move.cards.any() && accepted.contains(move.cards); }
  // Equal cards are equally right, and equally wrong. An illegal move is wrong.
  bool is_right(const PlayerView& view, const Move& move) const;
  // `best`, and then every other right move. Of discards, which are too many, only `best`.
  std::vector<Move> right_moves(const PlayerView& view) const;
  // Makes `move` right, and the first of `best` unless `avoid` alone leaves it right.
  void allow(const PlayerView& view, const Move& move);

  bool operator==(const Task&) const = default;
};

}  // namespace tric
