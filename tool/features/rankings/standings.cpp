#include "tool/features/rankings/standings.hpp"

#include <algorithm>
#include <utility>

#include "engine/rules/games.hpp"
#include "storage/own_games.hpp"

namespace tric {
namespace {

Standings::Lists read_standings(Database& db, const RuleSet& wanted) {
  constexpr int most_shown = 200;
  Standings::Lists lists;
  const std::vector<OwnGame> own = own_games(db);
  for (const PlayedGame& played : played_games(db)) {
    if (played.rules == wanted) lists.game = static_cast<int>(lists.games.size());
    const auto named = std::ranges::find(own, played.rules, &OwnGame::rules);
    const bool is_own = named != own.end() && !game_of(played.rules);
    lists.games.push_back(
        {played.rules, is_own ? verbatim(named->name) : label(played.rules), played.matches});
  }
  if (lists.games.empty()) return lists;
  const RuleSet rules = lists.games[static_cast<std::size_t>(lists.game)].rules;
  lists.entries = rankings(db, most_shown, rules);
  lists.entry_count = count_rankings(db, rules);
  lists.players = player_statistics(db, most_shown, rules);
  lists.player_count = count_players(db, rules);
  return lists;
}

}  // namespace

void Standings::update() {
  if (workspace_.tab != Tab::rankings) return;
  const RuleSet wanted = picked_game_.value_or(workspace_.session.place.setup().rules);
  if (std::exchange(asked_game_, wanted) != std::optional(wanted)) {
    lists_.ask([wanted](Database& db) { return read_standings(db, wanted); });
  }
  if (lists_.refresh() && player() != nullptr) pick_player(player_index());
  lately_.refresh();
}

bool Standings::has_other_games() const {
  return std::ranges::any_of(
      lists_->games, [](const NamedGame& game) { return game_of(game.rules) != Game::standard; });
}

int Standings::player_index() const {
  const auto found = std::ranges::find(lists_->players, picked_, &PlayerStatistics::id);
  return found == lists_->players.end() ? 0 : static_cast<int>(found - lists_->players.begin());
}

const PlayerStatistics* Standings::player() const {
  if (lists_->players.empty()) return nullptr;
  return &lists_->players[static_cast<std::size_t>(player_index())];
}

void Standings::pick_player(int index) {
  const PlayerStatistics& who = lists_->players.at(static_cast<std::size_t>(index));
  if (std::exchange(picked_, who.id) != who.id) picked_idea_ = 0;
  lately_.ask([who](Database& db) {
    return Lately{recent_results(db, who.id), form_of(rounds_of(db, who))};
  });
}

int Standings::idea_index() const {
  return picked_idea_ < std::ssize(form().weaknesses) ? picked_idea_ : 0;
}

const IdeaLoss* Standings::idea() const {
  return form().weaknesses.empty() ? nullptr
                                   : &form().weaknesses[static_cast<std::size_t>(idea_index())];
}

bool Standings::can_practise() const {
  return player() != nullptr && player()->who.info.is_human() && idea() != nullptr && idea()->idea;
}

void Standings::practise() {
  if (!can_practise()) return;
  workspace_.ask(Practise{player()->who.info.name, idea()->idea});
  workspace_.go_to(Tab::learn);
}

}  // namespace tric
