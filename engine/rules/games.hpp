#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "engine/rules/rule_set.hpp"

namespace tric {

// A set of rules that has a name.
enum class Game : std::uint8_t { standard, polish, sergeant_major, nine_five_two };
inline constexpr std::array all_games{Game::standard, Game::polish, Game::sergeant_major,
                                      Game::nine_five_two};

std::string_view keyword(Game game);
Text title(Game game);
Text description(Game game);  // how it differs from the standard game, in a sentence or two
RuleSet rules_of(Game game);
// The game that has exactly these house rules and quotas.
std::optional<Game> game_of(const RuleSet& rules);
constexpr bool is_standard(const RuleSet& rules) {
  const RuleSet standard;
  return rules == standard;
}

// Short, for people: the title of its game, or else its house rules and any other quotas.
Text label(const RuleSet& rules);

}  // namespace tric
