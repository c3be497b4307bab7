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

// The revision of a match that is about to be written to.
std::int64_t live_revision(sql::Connection& db, MatchId id) {
  const auto revision =
      db.value("SELECT revision FROM matches WHERE id = ? AND deleted IS NULL", id);
  if (!revision) throw Conflict(msg("match {0} has been deleted", id));
  return *revision;
}

void check_hold(Database& db, const StoredMatch& stored) {
  if (stored.reopenings != db.reopenings()) {
    throw Conflict(
        msg("match {0} is in a database that has been deleted, moved or replaced", stored.id));
  }
  if (live_revision(db.connection(), stored.id) != stored.revision) throw conflict_in(stored.id);
}

void mark_changed(sql::Connection& db, MatchId id) {
  db.run("UPDATE matches SET revision = revision + 1 WHERE id = ?", id);
}

void mark_played(sql::Connection& db, MatchId id) {
  db.run("UPDATE matches SET played = strftime('%Y-%m-%d %H:%M:%f', 'now') WHERE id = ?", id);
}

void rewrite_match(sql::Connection& db, const StoredMatch& stored, const Record& record) {
  const MatchId id = stored.id;
  const Record before = tables::read_record_rows(db, id).record;
  tables::count_out(db, id);
  const auto moved = tables::lift_decisions(db, id, before.history, record.history);
  tables::update_record_rows(db, id, record, before);
  tables::put_decisions(db, id, moved);
  tables::shorten_reviews(db, id, before.history, record.history);
  // A title that this writer has not changed must not undo a rename made elsewhere.
  if (record.title == stored.title) tables::write_title(db, id, before.title);
  tables::count_in(db, id);
}

bool lacks_only_last_step(sql::Connection& db, MatchId id, const Record& record, LineId line) {
  const int before = record.history.length(line) - 1;
  if (line != main_line) return tables::stored_length(db, id, line) == before;
  // The first deal gives the match its `opening`, and a later step may overtake a branch.
  return before > 0 &&
         db.value("SELECT fingerprint FROM matches WHERE id = ?", id) ==
             tables::fingerprint(record, before) &&
         !db.value("SELECT 1 FROM lines WHERE match = ? AND parent = 0 AND fork = ?", id, before);
}

bool owns_step(const History& history, LineId line, int index) {
  return history.has_line(line) && index >= history.line(line).fork && index < history.length(line);
}

}  // namespace

StoredMatch create_match(Database& db, const Record& record, const Decisions& decisions) {
  sql::Connection& sql = db.connection();
  StoredMatch stored{.title = record.title, .reopenings = db.reopenings()};
  sql.write([&] {
    stored.id = tables::insert_record_rows(sql, record);
    tables::count_in(sql, stored.id);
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
    check_hold(db, stored);
    if (record.title != stored.title || !lacks_only_last_step(sql, id, record, line)) {
      const int length = record.history.length(line);
      const bool is_new = tables::stored_length(sql, id, line).value_or(0) < length;
      rewrite_match(sql, stored, record);
      // A step that is made again does not inherit the reasoning that it had in a branch.
      if (is_new)
        sql.run("DELETE FROM decisions WHERE match = ? AND line = ? AND step = ?", id, line,
                length);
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
  const Match& end = record.history.end();
  const bool ends_round = line == main_line && end.round().phase() == Phase::deal;
  if (ends_round && std::ranges::any_of(record.players, &PlayerInfo::is_human)) {
    sql.write_through(work);
  } else if (ends_round && end.phase() == Phase::over) {
    sql.write(work);
  } else {
    sql.write_lightly(work);
  }
  ++stored.revision;
  stored.title = record.title;
}

void update_match(Database& db, StoredMatch& stored, const Record& record) {
  sql::Connection& sql = db.connection();
  sql.write([&] {
    check_hold(db, stored);
    rewrite_match(sql, stored, record);
    mark_changed(sql, stored.id);
  });
  ++stored.revision;
  stored.title = record.title;
}

void save_decision(Database& db, const StoredMatch& stored, LineId line, int index,
                   const Decision& decision) {
  sql::Connection& sql = db.connection();
  sql.write_lightly([&] {
    check_hold(db, stored);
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
  loaded.stored.reopenings = db.reopenings();
  return loaded;
}

Decisions load_decisions(Database& db, MatchId id) {
  Decisions decisions;
  db.connection().read([&] { decisions = tables::read_decisions(db.connection(), id); });
  return decisions;
}

void save_review(Database& db, MatchId id, const Review& review, LineId line) {
  db.connection().write([&] {
    live_revision(db.connection(), id);
    const History history = load_match(db, id).record.history;
    if (!history.has_line(line)) throw conflict_in(id);
    const auto stands = [&](const Grade& grade) {
      return grade.step >= 1 && grade.step <= history.length(line) &&
             history.step(grade.at(), line) == Step(grade.move);
    };
    if (review.steps > history.length(line) || !std::ranges::all_of(review.grades, stands)) {
      throw conflict_in(id);
    }
    tables::write_review(db.connection(), id, line, review);
  });
}

std::optional<Review> load_review(Database& db, MatchId id, LineId line) {
  std::optional<Review> review;
  db.connection().read([&] { review = tables::read_review(db.connection(), id, line); });
  return review;
}

std::map<LineId, Review> load_reviews(Database& db, MatchId id) {
  std::map<LineId, Review> reviews;
  db.connection().read([&] {
    sql::Query row(db.connection(), "SELECT line FROM reviews WHERE match = ?", id);
    while (row.next())
      reviews[row.number(0)] = load_review(db, id, row.number(0)).value_or(Review());
  });
  return reviews;
}

void rename_match(Database& db, MatchId id, const std::string& title) {
  if (count_characters(title) > max_name_length) {
    throw Error(msg("a title can have at most {0} characters", max_name_length));
  }
  db.connection().write([&] {
    live_revision(db.connection(), id);
    tables::write_title(db.connection(), id, title);
  });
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
