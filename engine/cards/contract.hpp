#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "engine/cards/card_set.hpp"
#include "engine/cards/enum_set.hpp"

namespace tric {

// The first four are in the order of Suit.
enum class Contract : std::uint8_t { spades, hearts, diamonds, clubs, no_trump, no_tricks };
inline constexpr std::array all_contracts{Contract::spades,   Contract::hearts,
                                          Contract::diamonds, Contract::clubs,
                                          Contract::no_trump, Contract::no_tricks};
using ContractSet = EnumSet<Contract>;

constexpr bool has_trumps(Contract contract) { return contract < Contract::no_trump; }
constexpr Contract contract_in(Suit trump) { return static_cast<Contract>(trump); }
// Only for a contract that has trumps.
constexpr Suit trump_suit(Contract contract) { return static_cast<Suit>(contract); }
// All thirteen trumps, or no cards.
constexpr CardSet trumps(Contract contract) {
  return has_trumps(contract) ? CardSet::of(trump_suit(contract)) : CardSet();
}

// The word in records and JSON.
constexpr std::string_view keyword(Contract contract) {
  constexpr std::array<std::string_view, all_contracts.size()> words{
      "spades", "hearts", "diamonds", "clubs", "notrump", "notricks"};
  return words[static_cast<std::size_t>(contract)];
}

}  // namespace tric
