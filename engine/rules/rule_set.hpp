#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "engine/cards/enum_set.hpp"
#include "engine/text/text.hpp"

namespace tric {

inline constexpr int hand_size = 16;  // also the tricks in a round
inline constexpr int first_seen = 6;  // the cards on which the contract is called
inline constexpr int kitty_size = 4;  // also the cards in the discard
inline constexpr std::array match_lengths{3, 6, 9, 18};

enum class HouseRule : std::uint8_t {
  free_trumping,
  overtrump,
  gift_counts,
  trump_returns_highest,
  hidden_kitty,
  discard_first,
};
inline constexpr std::array all_house_rules{
    HouseRule::free_trumping,         HouseRule::overtrump,    HouseRule::gift_counts,
    HouseRule::trump_returns_highest, HouseRule::hidden_kitty, HouseRule::discard_first};

// The rules in force. The empty set is the standard game.
using RuleSet = EnumSet<HouseRule>;

std::string_view keyword(HouseRule rule);
Text title(HouseRule rule);
Text description(HouseRule rule);

}  // namespace tric
