#include "storage/statistics.hpp"

#include <algorithm>

#include "storage/sql/connection.hpp"
#include "storage/tables/columns.hpp"

namespace tric {
namespace {

void read_tallies(sql::Connection& db, PlayerStatistics& player) {
  sql::Query row(db, "SELECT contract, role, rounds, points, made FROM tallies WHERE player = ?",
                 player.id);
  while (row.next()) {
    const auto contract = static_cast<std::size_t>(tables::one_of(row.text(0), all_contracts));
    const auto role = static_cast<std::size_t>(tables::one_of(row.text(1), all_roles));
    player.tallies[contract][role] = {row.number(2), row.number(3), row.number(4)};
  }
}

std::vector<Performance> performances(Database& db, const std::string& seats, PlayerId player,
                                      int limit) {
  std::vector<Performance> found;
  sql::Query row(db.connection(),
                 "SELECT match, date(created, 'localtime'), total, won, loss FROM " + seats +
                     " ORDER BY match DESC LIMIT ?2",
                 player, limit);
  while (row.next()) {
    found.push_back({row.wide(0), row.text(1), row.number(2), row.flag(3),
                     row.is_null(4) ? std::nullopt : std::optional(row.real(4))});
  }
  std::ranges::reverse(found);
  return found;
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

std::vector<Ranking> rankings(Database& db, int limit) {
  std::vector<Ranking> found;
  sql::Query row(db.connection(),
                 "SELECT name, seat, score, match, rounds, date(created, 'localtime'), aids,"
                 " (SELECT sum(won) > 1 FROM seats AS other WHERE other.match = id)"
                 " FROM seats CROSS JOIN matches ON id = match WHERE score IS NOT NULL"
                 " ORDER BY score DESC, match LIMIT ?",
                 limit);
  while (row.next()) {
    const bool level = !found.empty() && found.back().score == row.number(2);
    found.push_back({.place = level ? found.back().place : static_cast<int>(found.size()) + 1,
                     .name = row.text(0),
                     .seat = tables::one_of(row.text(1), all_seats),
                     .score = row.number(2),
                     .match = row.wide(3),
                     .rounds = row.number(4),
                     .date = row.text(5),
                     .tied = row.flag(7),
                     .aids = tables::set_of(row.text(6), all_aids)});
  }
  return found;
}

int count_rankings(Database& db) {
  return static_cast<int>(
      db.connection().value("SELECT count(*) FROM seats WHERE score IS NOT NULL").value_or(0));
}

std::vector<PlayerStatistics> player_statistics(Database& db, int limit) {
  std::vector<PlayerStatistics> players;
  db.connection().read([&] {
    sql::Query row(db.connection(),
                   "SELECT id, kind, name, seat, matches, wins FROM players"
                   " ORDER BY kind <> 'human', matches DESC, id LIMIT ?",
                   limit);
    while (row.next()) {
      PlayerStatistics player{.id = row.wide(0),
                              .who = {{row.text(1), row.text(2)}},
                              .matches = row.number(4),
                              .wins = row.number(5)};
      if (player.who.info.name.empty()) player.who.seat = tables::one_of(row.text(3), all_seats);
      read_tallies(db.connection(), player);
      players.push_back(std::move(player));
    }
  });
  return players;
}

int count_players(Database& db) {
  return static_cast<int>(db.connection().value("SELECT count(*) FROM players").value_or(0));
}

std::vector<Performance> recent_results(Database& db, PlayerId player, int limit) {
  return performances(db, "seats CROSS JOIN matches ON id = match WHERE player = ?1", player,
                      limit);
}

std::vector<Performance> recent_losses(Database& db, PlayerId player, int limit) {
  return performances(db,
                      "seats INDEXED BY seats_reviewed CROSS JOIN matches ON id = match"
                      " WHERE player = ?1 AND loss IS NOT NULL",
                      player, limit);
}

}  // namespace tric
