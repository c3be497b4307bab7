#include "storage/tables/record_rows.hpp"

#include <algorithm>

#include "engine/rules/games.hpp"
#include "engine/text/unicode.hpp"
#include "storage/tables/columns.hpp"
#include "storage/tables/fingerprint.hpp"
#include "storage/tables/learner_rows.hpp"
#include "storage/tables/line_rows.hpp"

namespace tric::tables {
namespace {

void write_notes(sql::Connection& db, MatchId id, const Record& record) {
  db.run("DELETE FROM notes WHERE match = ?", id);
  int place = 0;
  for (const Note& note : record.notes) {
    if (!record.history.has_line(note.line)) continue;
    db.run("INSERT INTO notes VALUES (?, ?, ?, ?, ?, ?)", id, place++, note.step, note.key,
           note.text, note.line);
  }
}

void write_handovers(sql::Connection& db, MatchId id, const std::vector<Handover>& handovers) {
  db.run("DELETE FROM handovers WHERE match = ?", id);
  int place = 0;
  for (const Handover& handover : handovers) {
    db.run("INSERT INTO handovers VALUES (?, ?, ?, ?, ?, ?)", id, place++, handover.step,
           column(handover.seat), handover.before.kind, handover.before.name);
  }
}

void write_date(sql::Connection& db, MatchId id, const Date& date) {
  db.run(
      "UPDATE matches SET created = iif(?2, date(?1, 'unixepoch'), datetime(?1, 'unixepoch'))"
      " WHERE id = ?3",
      date.seconds, date.day_only, id);
}

void read_seats(sql::Connection& db, MatchId id, Record& record, Setup& setup) {
  sql::Query row(db,
                 "SELECT seat, kind, name, start_balance, start_total, start_used FROM seats"
                 " WHERE match = ?",
                 id);
  while (row.next()) {
    const Seat seat = one_of(row.text(0), all_seats);
    record.players[seat] = {row.text(1), row.text(2)};
    setup.balance[seat] = row.number(3);
    setup.totals[seat] = row.number(4);
    setup.used[seat] = set_of(row.text(5), all_contracts);
  }
}

// `row` is the match's, as read_record_rows selects it.
Record read_rest(sql::Connection& db, MatchId id, const sql::Query& row) {
  Record record;
  record.title = row.text(1);
  Setup setup{.rounds = row.number(2),
              .rules = rules_from(row.text(3), row.text(9)),
              .first_round = row.number(4),
              .first_dealer = one_of(row.text(5), all_seats)};
  record.aids = set_of(row.text(6), all_aids);
  if (!row.is_null(7)) record.seed = parse_seed(row.text(7));
  if (!row.is_null(10)) record.date = Date{row.wide(10), row.flag(11)};
  setup.last_round =
      static_cast<int>(db.value("SELECT last_round FROM slices WHERE match = ?", id).value_or(0));
  read_seats(db, id, record, setup);
  record.history = read_lines(db, id, setup);
  if (record.history.length() != row.number(8)) refuse_word(row.text(8));

  sql::Query note(db, "SELECT step, key, text, line FROM notes WHERE match = ? ORDER BY place", id);
  while (note.next()) {
    record.notes.push_back({note.number(0), note.text(1), note.text(2), note.number(3)});
  }
  sql::Query left(db, "SELECT step, seat, kind, name FROM handovers WHERE match = ? ORDER BY place",
                  id);
  while (left.next()) {
    record.handovers.push_back(
        {left.number(0), one_of(left.text(1), all_seats), {left.text(2), left.text(3)}});
  }
  return record;
}

Error no_such_match(MatchId id) {
  return Error(msg("there is no match {0}; \"tric list\" shows the stored matches", id));
}

}  // namespace

void write_record_rows(sql::Connection& db, MatchId id, const Record& record,
                       const Record* before) {
  const Setup& setup = record.history.setup();
  const Match& end = record.history.end();
  std::optional<std::string> seed;
  if (record.seed) seed = std::to_string(*record.seed);
  db.run(
      "UPDATE matches SET rounds = ?, rules = ?, aids = ?, seed = ?, first_round = ?,"
      " first_dealer = ?, quotas = ?, opening = ?, title = ? WHERE id = ?",
      setup.rounds, rules_column(setup.rules), column(record.aids, all_aids), seed,
      setup.first_round, column(setup.first_dealer), to_string(setup.rules.quotas),
      opening_of(record.history), record.title, id);
  if (setup.last_round != 0) db.run("REPLACE INTO slices VALUES (?, ?)", id, setup.last_round);
  if (record.date) write_date(db, id, *record.date);
  for (const Seat seat : all_seats) {
    db.run(
        "INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, NULL, NULL, NULL)"
        " ON CONFLICT DO UPDATE SET kind = ?3, name = ?4, total = ?5, won = ?6, start_balance = ?7,"
        " start_total = ?8, start_used = ?9",
        id, column(seat), record.players[seat].kind, record.players[seat].name, end.totals()[seat],
        end.winners().contains(seat), setup.balance[seat], setup.totals[seat],
        column(setup.used[seat], all_contracts));
  }
  write_handovers(db, id, record.handovers);
  attach_seats(db, id);
  write_words(db, id);
  db.run(
      "UPDATE matches SET finished = ?, position = ?, round = ?, steps = ?, fingerprint = ?"
      " WHERE id = ?",
      end.phase() == Phase::over, end.round().is_position(), end.round_number(), end.steps(),
      fingerprint(record, end.steps()), id);
  if (before == nullptr || before->notes != record.notes) {
    write_notes(db, id, record);
  }
  write_lines(db, id, record.history, before != nullptr ? &before->history : nullptr);
}

void write_words(sql::Connection& db, MatchId id) {
  std::string words;
  if (sql::Query row(db, "SELECT title, rules, quotas FROM matches WHERE id = ?", id); row.next()) {
    words = row.text(0) + ' ' + row.text(1);
    if (std::string quotas = row.text(2); quotas != to_string(standard_quotas)) {
      std::ranges::replace(quotas, ' ', '-');
      add_part(words, quotas);
    }
    for (const Game game : all_games) {
      const RuleSet rules = rules_of(game);
      if (is_standard(rules) || rules_column(rules) != row.text(1)) continue;
      if (to_string(rules.quotas) == row.text(2)) add_part(words, column(game));
    }
  }
  for (sql::Query row(db,
                      "SELECT name, kind, seat FROM seats WHERE match = ?1"
                      " UNION ALL SELECT name, kind, seat FROM handovers WHERE match = ?1",
                      id);
       row.next();) {
    add_part(words, row.text(0));
    add_part(words, row.text(1));
    const std::string now = present_name(db, id, row.text(2), row.text(0));
    if (now != row.text(0)) add_part(words, now);
  }
  db.run("UPDATE matches SET words = ? WHERE id = ?", folded(words), id);
}

LoadedMatch read_record_rows(sql::Connection& db, MatchId id) {
  sql::Query row(
      db,
      "SELECT revision, title, rounds, rules, first_round, first_dealer, aids, seed,"
      " steps, quotas, strftime('%s', created), length(created) = 10 FROM matches WHERE id = ?",
      id);
  if (!row.next()) throw no_such_match(id);
  try {
    return {id, row.wide(0), read_rest(db, id, row)};
  } catch (const StorageFault&) {
    throw;
  } catch (const Error& error) {
    throw StorageFault(StorageFault::Cause::damaged,
                       msg("match {0} is damaged: {1}", id, error.text()));
  }
}

bool is_deleted(sql::Connection& db, MatchId id) {
  const auto deleted = db.value("SELECT deleted IS NOT NULL FROM matches WHERE id = ?", id);
  if (!deleted) throw no_such_match(id);
  return *deleted != 0;
}

void require_match(sql::Connection& db, MatchId id) {
  if (is_deleted(db, id)) {
    throw Error(msg("match {0} is deleted; \"tric restore {0}\" brings it back", id));
  }
}

}  // namespace tric::tables
