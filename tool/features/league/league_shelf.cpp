#include "tool/features/league/league_shelf.hpp"

#include <algorithm>

#include "engine/text/unicode.hpp"

namespace tric {
namespace {

LeagueShelf::Shown read_league(Database& db, const std::string& key,
                               std::optional<std::array<int, 2>> players) {
  constexpr std::size_t most_deals = 50;
  LeagueShelf::Shown shown{leagues(db)};
  if (shown.leagues.empty()) return shown;
  auto league = std::ranges::find(shown.leagues, key, &League::key);
  if (league == shown.leagues.end()) {
    league = shown.leagues.begin();
    players.reset();
  }
  shown.league = static_cast<int>(league - shown.leagues.begin());
  const std::vector<LeaguePlay> plays = league_scores(db, league->key);
  const LeagueResults results(league->terms, plays);
  shown.matches = results.matches();
  shown.ratings = results.ratings();
  if (shown.ratings.size() < 2) return shown;
  const std::array two =
      players.value_or(std::array{shown.ratings[0].player, shown.ratings[1].player});
  for (std::size_t side = 0; side < two.size(); ++side) {
    shown.places[side] = static_cast<int>(
        std::ranges::find(shown.ratings, two[side], &Rating::player) - shown.ratings.begin());
  }
  shown.lead = results.lead(two[0], two[1]);
  shown.deals = parted_deals(league->terms, plays, two, most_deals, [&](const LeaguePlay& play) {
    return league_moves(db, league->key, play);
  });
  return shown;
}

}  // namespace

LeagueShelf::LeagueShelf(Workspace& workspace) : workspace_(workspace) {
  any_.ask(has_leagues);
  ask();
}

void LeagueShelf::update() {
  if (any_.refresh()) workspace_.has_leagues = *any_;
  if (workspace_.tab == Tab::league) shown_.refresh();
}

void LeagueShelf::ask() {
  shown_.ask(
      [key = key_, players = players_](Database& db) { return read_league(db, key, players); });
}

const League* LeagueShelf::league() const {
  return shown_->leagues.empty() ? nullptr
                                 : &shown_->leagues[static_cast<std::size_t>(shown_->league)];
}

std::optional<RuleSet> LeagueShelf::rules() const {
  return league() == nullptr ? std::nullopt : std::optional(league()->terms.setup.rules);
}

void LeagueShelf::pick_league(const std::string& key) {
  key_ = key;
  players_.reset();
  ask();
}

void LeagueShelf::pick_player(std::size_t side, int player) {
  if (shown_->ratings.empty()) return;
  std::array<int, 2> two = shown_->places;
  for (int& each : two) each = shown_->ratings[static_cast<std::size_t>(each)].player;
  if (two[1 - side] == player) two[1 - side] = two[side];
  two[side] = player;
  key_ = league()->key;
  players_ = two;
  ask();
}

void LeagueShelf::open(std::size_t deal) {
  if (deal >= shown_->deals.size()) return;
  const PartedDeal& parted = shown_->deals[deal];
  const auto name = [this](std::size_t side) {
    const Rating& rating = shown_->ratings[static_cast<std::size_t>(shown_->places[side])];
    return shortened(league()->terms.players[static_cast<std::size_t>(rating.player)], 60);
  };
  const Voice voice{catalog_of(workspace_.language)};
  Record record = parted.record;
  record.title = voice(msg("League: {0}, with {1} in the branch", name(0), name(1)));
  record.history.set_comment(record.history.lines().back().id, name(1));
  workspace_.show(std::move(record), parted.at);
}

void LeagueShelf::remove() {
  if (league() == nullptr) return;
  workspace_.database.write([key = league()->key](Database& db) { delete_league(db, key); }, [] {});
}

}  // namespace tric
