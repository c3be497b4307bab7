#include "storage/statistics.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "storage/sql/connection.hpp"
#include "storage/tables/columns.hpp"

namespace tric {
namespace {

// For `?1 IN (0, game)` in a query: 0 is every game, and -1 one that has not been played.
std::int64_t game_id(Database& db, const GameFilter& game) {
  if (!game) return 0;
  return db.connection()
      .value("SELECT id FROM games WHERE rules = ? AND quotas = ?", tables::rules_column(*game),
             to_string(game->quotas))
      .value_or(-1);
}

int count_of(Database& db, std::string_view select, const GameFilter& game) {
  return static_cast<int>(db.connection().value(select, game_id(db, game)).value_or(0));
}

void read_tallies(sql::Connection& db, PlayerStatistics& player) {
  sql::Query row(db, "SELECT contract, role, rounds, points, made FROM tallies WHERE player = ?",
                 player.id);
  while (row.next()) {
    const auto contract = static_cast<std::size_t>(tables::one_of(row.text(0), all_contracts));
    const auto role = static_cast<std::size_t>(tables::one_of(row.text(1), all_roles));
    player.tallies[contract][role] = {row.number(2), row.number(3), row.number(4)};
  }
}

}  // namespace

RoundTally& RoundTally::operator+=(const RoundTally& other) {
  rounds += other.rounds;
  points += other.points;
  made += other.made;
  return *this;
}

RoundTally PlayerStatistics::tally(Contract contract, Role role) const {
  return tallies[static_cast<std::size_t>(contract)][static_cast<std::size_t>(role)];
}

RoundTally PlayerStatistics::tally(Contract contract) const {
  RoundTally all;
  for (const Role role : all_roles) all += tally(contract, role);
  return all;
}

RoundTally PlayerStatistics::tally(Role role) const {
  RoundTally all;
  for (const Contract contract : all_contracts) all += tally(contract, role);
  return all;
}

RoundTally PlayerStatistics::tally() const {
  RoundTally all;
  for (const Role role : all_roles) all += tally(role);
  return all;
}

std::vector<PlayedGame> played_games(Database& db) {
  std::vector<PlayedGame> games;
  sql::Query row(db.connection(),
                 "SELECT rules, quotas, matches FROM games WHERE matches > 0 ORDER BY 3 DESC, id");
  while (row.next()) games.push_back({tables::rules_from(row.text(0), row.text(1)), row.number(2)});
  return games;
}

std::vector<Ranking> rankings(Database& db, int limit, const GameFilter& game) {
  struct Standing {
    int entries = 0;
    int place = 0;
    int score = 0;
  };
  std::map<std::int64_t, Standing> last_in_game;
  std::vector<Ranking> found;
  sql::Query row(
      db.connection(),
      "SELECT name, seat, score, match, rounds, day, aids,"
      " (SELECT sum(won) > 1 FROM seats AS other WHERE other.match = id), rules, quotas, game"
      " FROM (SELECT p.name, s.seat, score, match, " +
          tables::local_day +
          " AS day"
          "  FROM seats AS s CROSS JOIN players AS p ON p.id = player"
          "  WHERE score IS NOT NULL AND ?1 IN (0, game) ORDER BY score DESC, match LIMIT ?2)"
          " CROSS JOIN matches ON id = match ORDER BY score DESC, match, seat",
      game_id(db, game), limit);
  while (row.next()) {
    Standing& last = last_in_game[row.wide(10)];
    if (++last.entries == 1 || last.score != row.number(2)) last.place = last.entries;
    last.score = row.number(2);
    found.push_back({.place = last.place,
                     .name = row.text(0),
                     .seat = tables::one_of(row.text(1), all_seats),
                     .score = row.number(2),
                     .match = row.wide(3),
                     .rounds = row.number(4),
                     .date = row.text(5),
                     .tied = row.flag(7),
                     .aids = tables::set_of(row.text(6), all_aids),
                     .rules = tables::rules_from(row.text(8), row.text(9))});
  }
  return found;
}

int count_rankings(Database& db, const GameFilter& game) {
  return count_of(db,
                  "SELECT count(*) FROM seats WHERE score IS NOT NULL"
                  " AND (?1 = 0 OR +player IN (SELECT id FROM players WHERE game = ?1))",
                  game);
}

std::vector<PlayerStatistics> player_statistics(Database& db, int limit, const GameFilter& game) {
  std::vector<PlayerStatistics> players;
  db.connection().read([&] {
    sql::Query row(db.connection(),
                   "SELECT p.id, kind, name, seat, p.matches, wins, rules, quotas"
                   " FROM players AS p CROSS JOIN games ON games.id = game WHERE ?1 IN (0, game)"
                   " ORDER BY kind <> 'human', p.matches DESC, p.id LIMIT ?2",
                   game_id(db, game), limit);
    while (row.next()) {
      PlayerStatistics player{.id = row.wide(0),
                              .who = {{row.text(1), row.text(2)}},
                              .matches = row.number(4),
                              .wins = row.number(5),
                              .rules = tables::rules_from(row.text(6), row.text(7))};
      if (player.who.info.name.empty()) player.who.seat = tables::one_of(row.text(3), all_seats);
      read_tallies(db.connection(), player);
      players.push_back(std::move(player));
    }
  });
  return players;
}

int count_players(Database& db, const GameFilter& game) {
  return count_of(db, "SELECT count(*) FROM players WHERE ?1 IN (0, game)", game);
}

std::vector<Performance> recent_results(Database& db, PlayerId player, int limit) {
  std::vector<Performance> found;
  sql::Query row(db.connection(),
                 "SELECT match, " + tables::local_day +
                     ", total, won FROM seats WHERE player = ?"
                     " ORDER BY created DESC, match DESC LIMIT ?",
                 player, limit);
  while (row.next()) found.push_back({row.wide(0), row.text(1), row.number(2), row.flag(3)});
  std::ranges::reverse(found);
  return found;
}

}  // namespace tric
