#include "storage/tables/record_rows.hpp"

#include "storage/tables/columns.hpp"
#include "storage/tables/fingerprint.hpp"
#include "storage/tables/line_rows.hpp"

namespace tric::tables {
namespace {

void write_notes(sql::Connection& db, MatchId id, const std::vector<Note>& notes) {
  db.run("DELETE FROM notes WHERE match = ?", id);
  int place = 0;
  for (const Note& note : notes) {
    db.run("INSERT INTO notes VALUES (?, ?, ?, ?, ?)", id, place++, note.step, note.key, note.text);
  }
}

void write_scores(sql::Connection& db, MatchId id, const Match& end) {
  for (const Seat seat : all_seats) {
    db.run("UPDATE seats SET total = ?, won = ? WHERE match = ? AND seat = ?", end.totals()[seat],
           end.winners().contains(seat), id, column(seat));
  }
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
              .rules = set_of(row.text(3), all_house_rules),
              .first_round = row.number(4),
              .first_dealer = one_of(row.text(5), all_seats)};
  record.aids = set_of(row.text(6), all_aids);
  if (!row.is_null(7)) record.seed = parse_seed(row.text(7));
  read_seats(db, id, record, setup);
  record.history = read_lines(db, id, setup);
  if (record.history.length() != row.number(8)) refuse_word(row.text(8));

  sql::Query note(db, "SELECT step, key, text FROM notes WHERE match = ? ORDER BY place", id);
  while (note.next()) record.notes.push_back({note.number(0), note.text(1), note.text(2)});
  return record;
}

Error no_such_match(MatchId id) {
  return Error(msg("there is no match {0}; \"tric list\" shows the stored matches", id));
}

}  // namespace

void write_title(sql::Connection& db, MatchId id, const Record& record, const std::string& title) {
  std::string words = title;
  for (const PlayerInfo& player : record.players) {
    add_part(words, player.name);
    add_part(words, player.kind);
  }
  add_part(words, column(record.history.setup().rules, all_house_rules));
  db.run("UPDATE matches SET title = ?, words = ? WHERE id = ?", title, folded(words), id);
}

void write_progress(sql::Connection& db, MatchId id, const Record& record) {
  const Match& end = record.history.end();
  db.run(
      "UPDATE matches SET finished = ?, position = ?, round = ?, steps = ?, fingerprint = ?"
      " WHERE id = ?",
      end.phase() == Phase::over, end.round().is_position(), end.round_number(), end.steps(),
      fingerprint(record, end.steps()), id);
  if (end.round().phase() == Phase::deal) write_scores(db, id, end);
}

void write_record_rows(sql::Connection& db, MatchId id, const Record& record,
                       const Record* before) {
  const Setup& setup = record.history.setup();
  const Match& end = record.history.end();
  std::optional<std::string> seed;
  if (record.seed) seed = std::to_string(*record.seed);
  db.run(
      "UPDATE matches SET rounds = ?, rules = ?, aids = ?, seed = ?, first_round = ?,"
      " first_dealer = ? WHERE id = ?",
      setup.rounds, column(setup.rules, all_house_rules), column(record.aids, all_aids), seed,
      setup.first_round, column(setup.first_dealer), id);
  for (const Seat seat : all_seats) {
    db.run(
        "INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, NULL, NULL, NULL) ON CONFLICT DO"
        " UPDATE SET kind = ?3, name = ?4, total = ?5, won = ?6, start_balance = ?7,"
        " start_total = ?8, start_used = ?9",
        id, column(seat), record.players[seat].kind, record.players[seat].name, end.totals()[seat],
        end.winners().contains(seat), setup.balance[seat], setup.totals[seat],
        column(setup.used[seat], all_contracts));
  }
  write_title(db, id, record, record.title);
  write_progress(db, id, record);
  if (before == nullptr || before->notes != record.notes) write_notes(db, id, record.notes);
  write_lines(db, id, record.history, before != nullptr ? &before->history : nullptr);
}

LoadedMatch read_record_rows(sql::Connection& db, MatchId id) {
  sql::Query row(db,
                 "SELECT revision, title, rounds, rules, first_round, first_dealer, aids, seed,"
                 " steps FROM matches WHERE id = ?",
                 id);
  if (!row.next()) throw no_such_match(id);
  try {
    return {{id, row.wide(0), row.text(1)}, read_rest(db, id, row)};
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
