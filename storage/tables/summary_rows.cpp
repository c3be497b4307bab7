#include "storage/tables/summary_rows.hpp"

#include "storage/tables/columns.hpp"

namespace tric::tables {
namespace {

void add_to_summaries(sql::Connection& db, MatchId id, int sign) {
  for (const Seat seat : all_seats) {
    db.run(
        "UPDATE players SET matches = matches + ?3, wins = wins + ?3 * s.won FROM seats AS s"
        " WHERE s.match = ?1 AND s.seat = ?2 AND players.id = s.player",
        id, column(seat), sign);
  }
  db.run(
      "INSERT INTO tallies SELECT player, contract, role, ?2, ?2 * points, ?2 * (points >= 0)"
      " FROM results WHERE match = ?1 AND player IS NOT NULL ON CONFLICT DO UPDATE"
      " SET rounds = rounds + excluded.rounds, points = points + excluded.points,"
      " made = made + excluded.made",
      id, sign);
}

std::int64_t player_id(sql::Connection& db, const PlayerInfo& info, Seat seat) {
  const std::string_view place = info.name.empty() ? column(seat) : "";
  const auto known = db.value("SELECT id FROM players WHERE name = ? AND seat = ? AND kind = ?",
                              info.name, place, info.kind);
  if (known) return *known;
  db.run("INSERT INTO players VALUES (NULL, ?, ?, ?, 0, 0)", info.name, place, info.kind);
  return db.last_id();
}

}  // namespace

void count_in(sql::Connection& db, MatchId id) {
  if (!db.value("SELECT 1 FROM matches WHERE id = ? AND finished AND NOT position"
                " AND deleted IS NULL",
                id)) {
    return;
  }
  for (const Seat seat : all_seats) {
    PlayerInfo info;
    std::optional<int> score;
    if (sql::Query row(db, "SELECT kind, name, won, total FROM seats WHERE match = ? AND seat = ?",
                       id, column(seat));
        row.next()) {
      info = {row.text(0), row.text(1)};
      if (info.is_human() && row.flag(2)) score = ranking_score(row.number(3));
    }
    db.run("UPDATE seats SET player = ?, score = ? WHERE match = ? AND seat = ?",
           player_id(db, info, seat), score, id, column(seat));
  }
  add_to_summaries(db, id, +1);
}

void count_out(sql::Connection& db, MatchId id) {
  std::vector<std::int64_t> players;
  for (sql::Query row(db, "SELECT player FROM seats WHERE match = ? AND player IS NOT NULL", id);
       row.next();) {
    players.push_back(row.wide(0));
  }
  if (players.empty()) return;
  add_to_summaries(db, id, -1);
  db.run("UPDATE seats SET player = NULL, score = NULL WHERE match = ?", id);
  for (const std::int64_t player : players) {
    db.run("DELETE FROM players WHERE id = ? AND matches = 0", player);
  }
}

}  // namespace tric::tables
