#include "storage/own_games.hpp"

#include "engine/text/unicode.hpp"
#include "storage/sql/connection.hpp"
#include "storage/tables/columns.hpp"

namespace tric {

std::vector<OwnGame> own_games(Database& db) {
  std::vector<OwnGame> games;
  sql::Query row(db.connection(), "SELECT name, rules, quotas, rounds FROM own_games ORDER BY key");
  while (row.next()) {
    games.push_back({row.text(0), tables::rules_from(row.text(1), row.text(2)), row.number(3)});
  }
  return games;
}

std::optional<OwnGame> find_own_game(Database& db, std::string_view name) {
  for (const OwnGame& game : own_games(db)) {
    if (folded(game.name) == folded(trimmed(name))) return game;
  }
  return std::nullopt;
}

void save_own_game(Database& db, const OwnGame& game) {
  const std::string_view name = trimmed(game.name);
  if (name.empty()) throw Error(msg("give the game a name"));
  tables::check_name(name);
  if (const std::vector<Text> faults = problems(game.rules, game.rounds); !faults.empty()) {
    throw Error(faults.front());
  }
  db.atomically([&] {
    db.connection().run("REPLACE INTO own_games VALUES (?, ?, ?, ?, ?)", folded(name), name,
                        tables::rules_column(game.rules), to_string(game.rules.quotas),
                        game.rounds);
  });
}

void delete_own_game(Database& db, std::string_view name) {
  db.atomically(
      [&] { db.connection().run("DELETE FROM own_games WHERE key = ?", folded(trimmed(name))); });
}

}  // namespace tric
