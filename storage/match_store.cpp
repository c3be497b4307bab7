#include "storage/match_store.hpp"

#include <algorithm>
#include <limits>

#include "engine/notation/limits.hpp"
#include "engine/text/unicode.hpp"
#include "storage/tables/decision_rows.hpp"
#include "storage/tables/fingerprint.hpp"
#include "storage/tables/line_rows.hpp"
#include "storage/tables/record_rows.hpp"
#include "storage/tables/review_rows.hpp"
#include "storage/tables/summary_rows.hpp"

namespace tric {
namespace {

Conflict conflict_in(MatchId id) {
  return Conflict(msg("match {0} has been changed in another window or by a command", id));
}

void check_hold(sql::Connection& db, const StoredMatch& stored) {
  const auto revision =
      db.value("SELECT revision FROM matches WHERE id = ? AND deleted IS NULL", stored.id);
  if (!revision) throw Conflict(msg("match {0} has been deleted", stored.id));
  if (*revision != stored.revision) throw conflict_in(stored.id);
}

void mark_changed(sql::Connection& db, MatchId id) {
  db.run("UPDATE matches SET revision = revision + 1 WHERE id = ?", id);
}

void mark_played(sql::Connection& db, MatchId id) {
  db.run("UPDATE matches SET played = strftime('%Y-%m-%d %H:%M:%f', 'now') WHERE id = ?", id);
}

MatchId insert_match(sql::Connection& db, const Record& record) {
  db.run("INSERT INTO matches DEFAULT VALUES");
  const MatchId id = db.last_id();
  tables::write_record_rows(db, id, record, nullptr);
  tables::count_in(db, id);
  return id;
}

void rewrite_match(sql::Connection& db, const StoredMatch& stored, const Record& record) {
  const MatchId id = stored.id;
  const Record before = tables::read_record_rows(db, id).record;
  tables::count_out(db, id);
  const auto moved = tables::lift_decisions(db, id, before.history, record.history);
  tables::write_record_rows(db, id, record, &before);
  tables::put_decisions(db, id, moved);
  tables::shorten_review(
      db, id, tables::shared_steps(before.history, main_line, record.history, main_line));
  // A title that this writer has not changed must not undo a rename made elsewhere.
  if (record.title == stored.title) tables::write_title(db, id, record, before.title);
  tables::count_in(db, id);
}

bool lacks_only_last_step(sql::Connection& db, MatchId id, const Record& record, LineId line) {
  const int before = record.history.length(line) - 1;
  if (line != main_line) return tables::stored_length(db, id, line) == before;
  return before >= 0 && db.value("SELECT fingerprint FROM matches WHERE id = ?", id) ==
                            tables::fingerprint(record, before);
}

bool owns_step(const History& history, LineId line, int index) {
  return history.has_line(line) && index >= history.line(line).fork && index < history.length(line);
}

// Whether storing `offered` would add nothing to `stored`.
bool covers(const Record& stored, const Record& offered) {
  if (stored.players != offered.players || stored.history.setup() != offered.history.setup()) {
    return false;
  }
  const auto has_line = [&](const Line& line) {
    if (!stored.history.has_line(line.id)) return false;
    const Line& own = stored.history.line(line.id);
    return own.parent == line.parent && own.fork == line.fork && own.steps == line.steps &&
           (line.comment.empty() || own.comment == line.comment);
  };
  // Both are in the order of their steps, so one pass finds them all.
  auto next = stored.notes.begin();
  for (const Note& note : offered.notes) {
    next = std::find(next, stored.notes.end(), note);
    if (next == stored.notes.end()) return false;
  }
  return std::ranges::all_of(offered.history.lines(), has_line);
}

std::optional<MatchId> find_same_match(sql::Connection& db, const Record& record) {
  sql::Query row(db,
                 "SELECT id FROM matches WHERE fingerprint = ? ORDER BY deleted IS NOT NULL, id",
                 tables::fingerprint(record, record.history.length()));
  while (row.next()) {
    if (covers(tables::read_record_rows(db, row.wide(0)).record, record)) return row.wide(0);
  }
  return std::nullopt;
}

}  // namespace

StoredMatch create_match(Database& db, const Record& record, const Decisions& decisions) {
  sql::Connection& sql = db.connection();
  StoredMatch stored{.title = record.title};
  sql.write([&] {
    stored.id = insert_match(sql, record);
    mark_played(sql, stored.id);
    for (const auto& [place, decision] : decisions) {
      if (!owns_step(record.history, place.first, place.second)) continue;
      tables::write_decision(sql, stored.id, place.first, place.second, decision);
    }
  });
  return stored;
}

void append_step(Database& db, StoredMatch& stored, const Record& record, LineId line,
                 const Decision* decision) {
  sql::Connection& sql = db.connection();
  const MatchId id = stored.id;
  const auto work = [&] {
    check_hold(sql, stored);
    if (record.title != stored.title || !lacks_only_last_step(sql, id, record, line)) {
      rewrite_match(sql, stored, record);
    } else {
      tables::write_last_round(sql, id, record.history, line);
      if (line == main_line) {
        tables::write_progress(sql, id, record);
        tables::count_in(sql, id);
      }
    }
    if (decision != nullptr) {
      tables::write_decision(sql, id, line, record.history.length(line) - 1, *decision);
    }
    if (line == main_line) mark_played(sql, id);
    mark_changed(sql, id);
  };
  // Waiting for the disk at every move would slow the computer's matches a hundredfold.
  const bool ends_human_round = line == main_line &&
                                record.history.end().round().phase() == Phase::deal &&
                                std::ranges::any_of(record.players, &PlayerInfo::is_human);
  ends_human_round ? sql.write_through(work) : sql.write(work);
  ++stored.revision;
  stored.title = record.title;
}

void update_match(Database& db, StoredMatch& stored, const Record& record) {
  sql::Connection& sql = db.connection();
  sql.write([&] {
    check_hold(sql, stored);
    rewrite_match(sql, stored, record);
    mark_changed(sql, stored.id);
  });
  ++stored.revision;
  stored.title = record.title;
}

void save_decision(Database& db, const StoredMatch& stored, LineId line, int index,
                   const Decision& decision) {
  sql::Connection& sql = db.connection();
  sql.write([&] {
    check_hold(sql, stored);
    const auto fork =
        sql.value("SELECT fork FROM lines WHERE match = ? AND line = ?", stored.id, line);
    if (!fork) throw Error(msg("there is no branch {0}", line));
    const std::int64_t length = tables::stored_length(sql, stored.id, line).value_or(0);
    if (index < *fork || index >= length) {
      throw Error(msg("there is no step {0}: the steps go from 0 to {1}", index + 1, length));
    }
    tables::write_decision(sql, stored.id, line, index, decision);
  });
}

LoadedMatch load_match(Database& db, MatchId id) {
  LoadedMatch loaded;
  db.connection().read([&] {
    tables::require_match(db.connection(), id);
    loaded = tables::read_record_rows(db.connection(), id);
  });
  return loaded;
}

Decisions load_decisions(Database& db, MatchId id) {
  Decisions decisions;
  db.connection().read([&] { decisions = tables::read_decisions(db.connection(), id); });
  return decisions;
}

void save_review(Database& db, MatchId id, const Review& review) {
  db.connection().write([&] {
    const History history = load_match(db, id).record.history;
    const auto stands = [&](const Grade& grade) {
      return owns_step(history, main_line, grade.step - 1) &&
             history.step(grade.step - 1) == Step(grade.move);
    };
    if (review.steps > history.length() || !std::ranges::all_of(review.grades, stands)) {
      throw conflict_in(id);
    }
    tables::write_review(db.connection(), id, review);
  });
}

std::optional<Review> load_review(Database& db, MatchId id) {
  std::optional<Review> review;
  db.connection().read([&] { review = tables::read_review(db.connection(), id); });
  return review;
}

Imported import_match(Database& db, const Record& record) {
  sql::Connection& sql = db.connection();
  Imported imported;
  sql.write([&] {
    const std::optional<MatchId> same = find_same_match(sql, record);
    if (!same) {
      imported = {insert_match(sql, record), Imported::Outcome::stored};
    } else if (tables::is_deleted(sql, *same)) {
      restore_match(db, *same);
      imported = {*same, Imported::Outcome::restored};
    } else {
      imported = {*same, Imported::Outcome::duplicate};
    }
  });
  return imported;
}

void rename_match(Database& db, MatchId id, const std::string& title) {
  if (count_characters(title) > max_name_length) {
    throw Error(msg("a title can have at most {0} characters", max_name_length));
  }
  db.connection().write(
      [&] { tables::write_title(db.connection(), id, load_match(db, id).record, title); });
}

void delete_match(Database& db, MatchId id) {
  sql::Connection& sql = db.connection();
  sql.write([&] {
    tables::require_match(sql, id);
    tables::count_out(sql, id);
    sql.run("UPDATE matches SET deleted = datetime('now') WHERE id = ?", id);
  });
}

void restore_match(Database& db, MatchId id) {
  sql::Connection& sql = db.connection();
  sql.write([&] {
    if (!tables::is_deleted(sql, id)) throw Error(msg("match {0} is not deleted", id));
    sql.run("UPDATE matches SET deleted = NULL WHERE id = ?", id);
    tables::count_in(sql, id);
  });
}

int purge_deleted(Database& db) {
  int purged = 0;
  db.connection().write(
      [&] { purged = db.connection().run("DELETE FROM matches WHERE deleted IS NOT NULL"); });
  return purged;
}

std::optional<MatchId> match_to_resume(Database& db) {
  return db.connection().value(
      "SELECT id FROM matches WHERE finished = 0 AND deleted IS NULL AND played IS NOT NULL"
      " ORDER BY played DESC, id DESC LIMIT 1");
}

void visit_matches(Database& db, const std::function<bool(MatchId, const Record&)>& visit,
                   const std::stop_token& stop) {
  sql::Connection& sql = db.connection();
  for (MatchId last = std::numeric_limits<MatchId>::max(); !stop.stop_requested();) {
    std::optional<LoadedMatch> next;
    sql.read([&] {
      const auto id = sql.value(
          "SELECT id FROM matches WHERE id < ? AND deleted IS NULL ORDER BY id DESC LIMIT 1", last);
      if (id) next = tables::read_record_rows(sql, *id);
    });
    if (!next || !visit(next->stored.id, next->record)) return;
    last = next->stored.id;
  }
}

}  // namespace tric
