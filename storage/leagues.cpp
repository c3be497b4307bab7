#include "storage/leagues.hpp"

#include "storage/sql/connection.hpp"
#include "storage/tables/columns.hpp"

namespace tric {
namespace {

constexpr std::string_view add_league_play =
    "INSERT OR IGNORE INTO league_plays VALUES (?, ?, ?, ?, ?, ?, ?)";

std::optional<std::int64_t> league_id(Database& db, const std::string& key) {
  return db.connection().value("SELECT id FROM leagues WHERE key = ?", key);
}

// A large league has millions of cards, so a card that is played goes without its verb.
std::string league_moves_column(const std::vector<Move>& moves) {
  std::string text;
  for (const Move& move : moves) {
    tables::add_part(text, move.kind == Move::Kind::play ? to_string(move.card()) : to_string(move),
                     ",");
  }
  return text;
}

std::string league_points_column(const std::vector<PerSeat<int>>& rounds) {
  std::string text;
  for (const PerSeat<int>& round : rounds) {
    for (const int points : round) tables::add_part(text, std::to_string(points));
  }
  return text;
}

std::vector<PerSeat<int>> league_points_from(const std::string& text) {
  const std::vector<std::string_view> words = tables::split(text);
  std::vector<PerSeat<int>> rounds(words.size() / seat_count);
  for (std::size_t at = 0; at < rounds.size() * seat_count; ++at) {
    rounds[at / seat_count].values[at % seat_count] = parse_number(words[at]);
  }
  return rounds;
}

}  // namespace

bool has_leagues(Database& db) {
  return db.connection().value("SELECT 1 FROM leagues LIMIT 1").has_value();
}

std::vector<League> leagues(Database& db) {
  std::vector<League> found;
  db.connection().read([&] {
    sql::Query row(db.connection(), "SELECT id, key, rules, quotas, rounds, matches, seed, " +
                                        tables::local_time +
                                        ", (SELECT count(*) FROM league_plays WHERE league = id)"
                                        " FROM leagues ORDER BY created DESC, id DESC");
    while (row.next()) {
      const Setup setup{.rounds = row.number(4),
                        .rules = tables::rules_from(row.text(2), row.text(3))};
      LeagueTerms terms{{}, setup, row.number(5), parse_seed(row.text(6))};
      sql::Query player(db.connection(),
                        "SELECT player FROM league_players WHERE league = ? ORDER BY place",
                        row.wide(0));
      while (player.next()) terms.players.push_back(player.text(0));
      found.push_back({row.text(1), std::move(terms), row.text(7), row.wide(8)});
    }
  });
  return found;
}

League begin_league(Database& db, const LeagueTerms& terms) {
  League league{.terms = terms};
  sql::Connection& connection = db.connection();
  db.atomically([&] {
    connection.run(
        "INSERT INTO leagues VALUES (NULL, lower(hex(randomblob(16))), datetime('now'), ?, ?, ?, "
        "?, ?)",
        tables::rules_column(terms.setup.rules), to_string(terms.setup.rules.quotas),
        terms.setup.rounds, terms.matches, std::to_string(terms.seed));
    const std::int64_t id = connection.last_id();
    for (std::size_t place = 0; place < terms.players.size(); ++place) {
      connection.run("INSERT INTO league_players VALUES (?, ?, ?)", id, place,
                     terms.players[place]);
    }
    sql::Query row(connection, "SELECT key, " + tables::local_time + " FROM leagues WHERE id = ?",
                   id);
    row.next();
    league.key = row.text(0);
    league.date = row.text(1);
  });
  return league;
}

void add_league_plays(Database& db, const std::string& key, std::span<const LeaguePlay> plays) {
  db.atomically([&] {
    const std::optional<std::int64_t> id = league_id(db, key);
    if (!id) throw Error(msg("the league has been deleted"));
    for (const LeaguePlay& play : plays) {
      db.connection().run(add_league_play, *id, play.match, play.players[Seat::south],
                          play.players[Seat::west], play.players[Seat::east],
                          league_points_column(play.points), league_moves_column(play.moves));
    }
  });
}

std::vector<LeaguePlay> league_scores(Database& db, const std::string& key) {
  std::vector<LeaguePlay> plays;
  sql::Query row(db.connection(),
                 "SELECT match, south, west, east, points FROM league_plays WHERE league = ?"
                 " ORDER BY match, south, west, east",
                 league_id(db, key));
  while (row.next()) {
    plays.push_back({row.number(0),
                     {{row.number(1), row.number(2), row.number(3)}},
                     league_points_from(row.text(4))});
  }
  return plays;
}

std::vector<Move> league_moves(Database& db, const std::string& key, const LeaguePlay& play) {
  sql::Query row(db.connection(),
                 "SELECT moves FROM league_plays"
                 " WHERE league = ? AND match = ? AND south = ? AND west = ? AND east = ?",
                 league_id(db, key), play.match, play.players[Seat::south],
                 play.players[Seat::west], play.players[Seat::east]);
  if (!row.next()) throw Error(msg("the league has been deleted"));
  const std::string text = row.text(0);
  std::vector<Move> moves;
  for (const std::string_view word : tables::split(text, ',')) {
    moves.push_back(word.size() == 2 ? Move::play(parse_card(word)) : parse_move(word));
  }
  return moves;
}

void delete_league(Database& db, const std::string& key) {
  db.atomically([&] { db.connection().run("DELETE FROM leagues WHERE key = ?", key); });
}

void add_leagues(Database& db, Database& backup) {
  sql::Connection& own = db.connection();
  sql::Query row(backup.connection(),
                 "SELECT id, key, created, rules, quotas, rounds, matches, seed FROM leagues");
  while (row.next()) {
    own.run("INSERT OR IGNORE INTO leagues VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", row.text(1),
            row.text(2), row.text(3), row.text(4), row.number(5), row.number(6), row.text(7));
    const std::optional<std::int64_t> id = league_id(db, row.text(1));
    sql::Query player(backup.connection(),
                      "SELECT place, player FROM league_players WHERE league = ?", row.wide(0));
    while (player.next()) {
      own.run("INSERT OR IGNORE INTO league_players VALUES (?, ?, ?)", id, player.number(0),
              player.text(1));
    }
    sql::Query play(backup.connection(),
                    "SELECT match, south, west, east, points, moves FROM league_plays"
                    " WHERE league = ?",
                    row.wide(0));
    while (play.next()) {
      own.run(add_league_play, id, play.number(0), play.number(1), play.number(2), play.number(3),
              play.text(4), play.text(5));
    }
  }
}

}  // namespace tric
