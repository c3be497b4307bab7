#include "engine/game/move.hpp"

#include <array>

#include "engine/rules/rule_set.hpp"

namespace tric {
namespace {

int unknown_cards(const Move& move) {
  if (move.is_known()) return 0;
  return move.kind == Move::Kind::discard ? kitty_size : 1;
}

}  // namespace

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

std::string to_string(CardSet known, int unknown) {
  std::string words = to_string(known);
  for (int i = 0; i < unknown; ++i) words += words.empty() ? "?" : " ?";
  return words;
}

Text label(CardSet known, int unknown) {
  if (unknown == 0) return verbatim(known);
  const Text marks = verbatim(to_string({}, unknown));
  return known.empty() ? marks : joined({verbatim(known), marks});
}

std::string to_string(const Move& move) {
  if (move.kind == Move::Kind::stop) return "stop";
  const std::string cards = to_string(move.cards, unknown_cards(move));
  if (move.kind == Move::Kind::give) {
    return "give " + cards + ' ' + std::string(keyword(move.receiver));
  }
  const std::string what =
      move.kind == Move::Kind::call ? std::string(keyword(move.contract)) : cards;
  return std::string(keyword(move.phase())) + ' ' + what;
}

Text label(const Move& move) {
  switch (move.kind) {
    case Move::Kind::call: return make_text("{0:title}", "", {move.contract});
    case Move::Kind::give:
      return move.is_known() ? msg("{0} to {1}", move.card(), move.receiver)
                             : msg("{0} to {1}", "?", move.receiver);
    case Move::Kind::stop: return msg("Stop exchanging");
    default: return label(move.cards, unknown_cards(move));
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
