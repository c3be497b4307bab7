#include "storage/tables/summary_rows.hpp"

#include <map>
#include <optional>
#include <vector>

#include "storage/tables/columns.hpp"
#include "storage/tables/learner_rows.hpp"
#include "storage/tables/record_rows.hpp"

namespace tric::tables {
namespace {

// Rounds in a row in which one player made every move of a seat.
struct Spell {
  Seat seat = Seat::south;
  PlayerInfo player;
  int first_round = 1;
  int last_round = max_rounds;
  bool whole = true;  // it is all of the match
};

// A round in which the seat changed hands is nobody's.
std::vector<Spell> spells_of(const Record& record, Seat seat) {
  std::map<int, std::optional<PlayerInfo>> by_round;
  Match match(record.history.setup());
  for (const Step& step : record.history.line(main_line).steps) {
    if (match.turn() == seat) {
      const PlayerInfo& player = record.player_at(seat, match.steps());
      auto& only = by_round.try_emplace(match.round_number(), player).first->second;
      if (only != player) only.reset();
    }
    match.apply(step, Deduce::no);
  }
  std::vector<Spell> spells;
  for (const auto& [round, player] : by_round) {
    if (!player) continue;
    if (spells.empty() || spells.back().player != *player ||
        spells.back().last_round != round - 1) {
      spells.push_back({seat, *player, round});
    }
    Spell& spell = spells.back();
    spell.last_round = round;
    spell.whole = spell.first_round == 1 && round == match.round_number();
  }
  return spells;
}

std::vector<Spell> all_spells_in(sql::Connection& db, MatchId id) {
  std::vector<Spell> spells;
  if (db.value("SELECT 1 FROM handovers WHERE match = ?", id)) {
    try {
      const Record record = read_record_rows(db, id).record;
      for (const Seat seat : all_seats) {
        for (const Spell& spell : spells_of(record, seat)) spells.push_back(spell);
      }
    } catch (const StorageFault& fault) {
      // It must still be possible to delete a damaged match.
      if (fault.cause() != StorageFault::Cause::damaged) throw;
    }
    return spells;
  }
  for (const Seat seat : all_seats) {
    sql::Query row(db, "SELECT kind, name FROM seats WHERE match = ? AND seat = ?", id,
                   column(seat));
    if (row.next()) spells.push_back({seat, {row.text(0), row.text(1)}});
  }
  return spells;
}

// A slice is no match to win: its rounds count, and only for its humans.
std::vector<Spell> spells_in(sql::Connection& db, MatchId id) {
  std::vector<Spell> spells = all_spells_in(db, id);
  if (!db.value("SELECT 1 FROM slices WHERE match = ?", id)) return spells;
  std::erase_if(spells, [](const Spell& spell) { return !spell.player.is_human(); });
  for (Spell& spell : spells) spell.whole = false;
  return spells;
}

// Adds the spell to its player's summaries, or takes it away, and gives the player's id.
std::int64_t add_spell(sql::Connection& db, MatchId id, std::int64_t game, const Spell& spell,
                       int sign) {
  const std::string_view seat = column(spell.seat);
  const PlayerInfo& who = spell.player;
  const std::string name = who.is_human() ? present_name(db, id, seat, who.name) : who.name;
  const std::int64_t player =
      db.value(
            "INSERT INTO players SELECT NULL, ?3, ?4, iif(?4 = '', seat, ''), ?5, ?6, ?6 * won"
            " FROM seats WHERE match = ?1 AND seat = ?2 ON CONFLICT DO UPDATE"
            " SET matches = matches + excluded.matches, wins = wins + excluded.wins RETURNING id",
            id, seat, game, name, who.kind, spell.whole ? sign : 0)
          .value_or(0);
  db.run(
      "INSERT INTO tallies SELECT ?3, contract, role, ?4, ?4 * points, ?4 * (points >= 0)"
      " FROM results WHERE match = ?1 AND seat = ?2 AND round BETWEEN ?5 AND ?6"
      " ON CONFLICT DO UPDATE SET rounds = rounds + excluded.rounds,"
      " points = points + excluded.points, made = made + excluded.made",
      id, seat, player, sign, spell.first_round, spell.last_round);
  return player;
}

}  // namespace

void count_in(sql::Connection& db, MatchId id) {
  if (!db.value("SELECT 1 FROM matches WHERE id = ? AND finished AND NOT position"
                " AND (first_round = 1 OR id IN (SELECT match FROM slices))"
                " AND NOT overflow AND deleted IS NULL",
                id)) {
    return;
  }
  const std::int64_t game =
      db.value(
            "INSERT INTO games SELECT NULL, rules, quotas, 1 FROM matches WHERE id = ?"
            " ON CONFLICT DO UPDATE SET matches = matches + 1 RETURNING id",
            id)
          .value_or(0);
  db.run("UPDATE matches SET game = ? WHERE id = ?", game, id);
  for (const Spell& spell : spells_in(db, id)) {
    const std::int64_t player = add_spell(db, id, game, spell, +1);
    if (!spell.whole) continue;
    const auto winning_total = db.value(
        "SELECT total FROM seats WHERE match = ? AND seat = ? AND won", id, column(spell.seat));
    std::optional<int> score;
    if (winning_total && spell.player.is_human()) {
      score = ranking_score(static_cast<int>(*winning_total));
    }
    db.run(
        "UPDATE seats SET player = ?, score = ?,"
        " created = (SELECT created FROM matches WHERE id = match) WHERE match = ? AND seat = ?",
        player, score, id, column(spell.seat));
  }
}

void count_out(sql::Connection& db, MatchId id) {
  const auto game = db.value("SELECT game FROM matches WHERE id = ?", id);
  if (!game) return;
  db.run("UPDATE matches SET game = NULL WHERE id = ?", id);
  db.run("UPDATE seats SET player = NULL, score = NULL, created = NULL WHERE match = ?", id);
  for (const Spell& spell : spells_in(db, id)) {
    db.run(
        "DELETE FROM players WHERE id = ? AND matches = 0"
        " AND NOT EXISTS (SELECT 1 FROM tallies WHERE player = id AND rounds > 0)",
        add_spell(db, id, *game, spell, -1));
  }
  db.run("UPDATE games SET matches = matches - 1 WHERE id = ?", *game);
}

void clear_summaries(sql::Connection& db) {
  db.script(
      "UPDATE matches SET game = NULL WHERE game IS NOT NULL;"
      "UPDATE seats SET player = NULL, score = NULL, created = NULL WHERE player IS NOT NULL;"
      "DELETE FROM tallies; DELETE FROM players; DELETE FROM games");
}

}  // namespace tric::tables
