#include "engine/game/move.hpp"

#include <array>

#include "engine/rules/rule_set.hpp"

namespace tric {

std::string_view keyword(Phase phase) {
  constexpr std::array<std::string_view, 7> words{"contract", "exchange", "return", "discard",
                                                  "play",     "deal",     "over"};
  return words[static_cast<std::size_t>(phase)];
}

Phase Move::phase() const {
  switch (kind) {
    case Kind::call: return Phase::contract;
    case Kind::give:
    case Kind::stop: return Phase::exchange;
    case Kind::give_back: return Phase::give_back;
    case Kind::discard: return Phase::discard;
    case Kind::play: break;
  }
  return Phase::play;
}

std::string to_string(const Move& move) {
  if (move.kind == Move::Kind::stop) return "stop";
  if (move.kind == Move::Kind::give) {
    return "give " + to_string(move.cards) + ' ' + std::string(keyword(move.receiver));
  }
  const std::string what =
      move.kind == Move::Kind::call ? std::string(keyword(move.contract)) : to_string(move.cards);
  return std::string(keyword(move.phase())) + ' ' + what;
}

Text label(const Move& move) {
  switch (move.kind) {
    case Move::Kind::call: return make_text("{0:title}", "", {move.contract});
    case Move::Kind::give: return msg("{0} to {1}", move.card(), move.receiver);
    case Move::Kind::stop: return msg("Stop exchanging");
    default: return verbatim(move.cards);
  }
}

bool LegalMoves::allows(const Move& move) const {
  if (!any() || move.phase() != phase) return false;
  if (move.kind == Move::Kind::call) return contracts.contains(move.contract);
  if (move.kind == Move::Kind::stop) return true;
  if (move.kind == Move::Kind::give && !receivers.contains(move.receiver)) return false;
  return cards.contains(move.cards) &&
         move.cards.size() == (move.kind == Move::Kind::discard ? kitty_size : 1);
}

std::vector<Move> LegalMoves::list() const {
  std::vector<Move> moves;
  for (const Contract contract : all_contracts) {
    if (contracts.contains(contract)) moves.push_back(Move::call(contract));
  }
  for (const Card card : sorted(cards)) {
    if (phase == Phase::play) moves.push_back(Move::play(card));
    if (phase == Phase::give_back) moves.push_back(Move::give_back(card));
    for (const Seat seat : all_seats) {
      if (receivers.contains(seat)) moves.push_back(Move::give(card, seat));
    }
  }
  if (phase == Phase::exchange && any()) moves.push_back(Move::stop());
  return moves;
}

bool LegalMoves::forced() const {
  return contracts.size() == 1 || (phase == Phase::play && cards.size() == 1);
}

}  // namespace tric
