#pragma once

#include <string>
#include <vector>

#include "engine/game/match.hpp"

namespace tric::test {

// What to click on the window's table, in order, to make a move.
inline std::vector<std::string> targets_for(const Move& move) {
  if (move.kind == Move::Kind::call) return {"contract/" + std::string(keyword(move.contract))};
  if (move.kind == Move::Kind::stop) return {"stop"};
  std::vector<std::string> ids;
  if (move.kind == Move::Kind::give)
    ids.push_back("receiver/" + std::string(keyword(move.receiver)));
  for (const Card card : move.cards) ids.push_back("card/" + to_string(card));
  if (move.kind == Move::Kind::discard) ids.emplace_back("discard");
  return ids;
}

inline Move first_legal_move(const LegalMoves& legal) {
  if (legal.phase == Phase::contract) return Move::call(legal.contracts.first());
  if (legal.phase == Phase::play) return Move::play(legal.cards.first());
  CardSet cards;
  while (cards.size() < kitty_size) cards.add((legal.cards - cards).first());
  return Move::discard(cards);
}

}  // namespace tric::test
