#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "engine/cards/contract.hpp"
#include "engine/cards/seat.hpp"
#include "engine/text/text.hpp"

namespace tric {

// `give_back` is the record's "return"; `deal` lies between rounds.
enum class Phase : std::uint8_t { contract, exchange, give_back, discard, play, deal, over };
std::string_view keyword(Phase phase);

// One decision by the seat whose turn it is.
struct Move {
  enum class Kind : std::uint8_t { call, give, stop, give_back, discard, play };

  Kind kind = Kind::stop;
  Contract contract = Contract::spades;  // call
  Seat receiver = Seat::south;           // give
  CardSet cards;                         // four in a discard; none in call and stop; else one

  static constexpr Move call(Contract contract) { return {Kind::call, contract, {}, {}}; }
  static constexpr Move give(Card card, Seat to) { return {Kind::give, {}, to, {card}}; }
  static constexpr Move stop() { return {}; }
  static constexpr Move give_back(Card card) { return {Kind::give_back, {}, {}, {card}}; }
  static constexpr Move discard(CardSet cards) { return {Kind::discard, {}, {}, cards}; }
  static constexpr Move play(Card card) { return {Kind::play, {}, {}, {card}}; }

  // False for a gift, a return or a discard that nobody saw, which names no card.
  constexpr bool is_known() const {
    return cards.any() || kind == Kind::call || kind == Kind::stop;
  }
  constexpr Card card() const { return cards.first(); }
  Phase phase() const;
  constexpr bool operator==(const Move&) const = default;
};

// Cards of which `unknown` more were not seen.
std::string to_string(CardSet known, int unknown);  // "AS TH ? ?"
Text label(CardSet known, int unknown);

std::string to_string(const Move& move);  // as a record line: "give 2H west"
Text label(const Move& move);             // short, for people: "2♥ to Gwen"

// Every move that the seat whose turn it is may make, as masks.
struct LegalMoves {
  Phase phase = Phase::over;
  ContractSet contracts;  // contract
  CardSet cards;          // to give, return, discard (any four) or play
  SeatSet receivers;      // exchange, where `stop` is always legal too

  bool any() const { return cards.any() || !contracts.empty(); }
  bool allows(const Move& move) const;
  // Empty in the discard, where any four of `cards` will do.
  std::vector<Move> list() const;
  bool forced() const;
  bool operator==(const LegalMoves&) const = default;
};

}  // namespace tric
