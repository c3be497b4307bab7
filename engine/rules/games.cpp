#include "engine/rules/games.hpp"

namespace tric {
namespace {

struct GameRow {
  std::string_view keyword;
  RuleSet rules;
  Text title;
  Text description;
};

// In the order of Game.
const GameRow& row_of(Game game) {
  constexpr HouseRules dealer_calls_a_suit{HouseRule::dealer_calls,  HouseRule::exchange_first,
                                           HouseRule::suits_only,    HouseRule::repeat_contracts,
                                           HouseRule::gift_counts,   HouseRule::hidden_kitty,
                                           HouseRule::discard_first, HouseRule::free_trumping};
  constexpr auto with = [](HouseRules rules, HouseRule more) {
    rules.add(more);
    return rules;
  };
  static const std::array<GameRow, all_games.size()> rows{{
      {"standard", RuleSet(), msg("Standard 3-5-8"),
       msg("The caller picks one of six contracts on the first six cards, and each only once.")},
      {"polish",
       {HouseRule::free_trumping},
       msg("Polish 3-5-8"),
       msg("As the standard game, but nobody is forced to trump.")},
      {"sergeant-major",
       {with(dealer_calls_a_suit, HouseRule::twelve_wins), standard_quotas},
       msg("Sergeant Major"),
       msg("The exchange comes first. Then the dealer names any suit as trumps, discards, and "
           "takes the kitty in secret. Nobody is forced to trump, and 12 tricks win the match.")},
      {"nine-five-two",
       {dealer_calls_a_suit, {9, 5, 2}},
       msg("Nine-five-two"),
       msg("Played like Sergeant Major, but for quotas of 9, 5 and 2, and always to the last "
           "round.")},
  }};
  return rows[static_cast<std::size_t>(game)];
}

}  // namespace

std::string_view keyword(Game game) { return row_of(game).keyword; }
Text title(Game game) { return row_of(game).title; }
Text description(Game game) { return row_of(game).description; }
RuleSet rules_of(Game game) { return row_of(game).rules; }

std::optional<Game> game_of(const RuleSet& rules) {
  for (const Game game : all_games) {
    if (rules_of(game) == rules) return game;
  }
  return std::nullopt;
}

Text label(const RuleSet& rules) {
  if (const std::optional<Game> game = game_of(rules)) return title(*game);
  std::vector<Text> parts;
  for (const HouseRule rule : all_house_rules) {
    if (rules.contains(rule)) parts.push_back(title(rule));
  }
  if (rules.quotas != standard_quotas) parts.push_back(msg("Quotas {0}", to_string(rules.quotas)));
  return joined(parts, ", ");
}

}  // namespace tric
