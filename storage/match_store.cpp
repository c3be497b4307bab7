#include "storage/match_store.hpp"

#include <algorithm>
#include <limits>

#include "storage/hosted.hpp"
#include "storage/tables/decision_rows.hpp"
#include "storage/tables/line_rows.hpp"
#include "storage/tables/phrase_rows.hpp"
#include "storage/tables/record_rows.hpp"
#include "storage/tables/review_rows.hpp"
#include "storage/tables/summary_rows.hpp"
#include "storage/tables/whole_rows.hpp"

namespace tric {
namespace {

Conflict conflict_in(MatchId id) {
  return Conflict(msg("match {0} has been changed in another window or by a command", id));
}

void require_live(sql::Connection& db, MatchId id) {
  if (db.value("SELECT 1 FROM matches WHERE id = ? AND deleted IS NULL", id)) return;
  throw Conflict(msg("match {0} has been deleted", id));
}

}  // namespace

Hold create_match(Database& db, const Record& record, const Decisions& decisions) {
  WholeMatch match{.record = record, .decisions = decisions};
  db.atomically([&] {
    tables::insert_whole(db.connection(), match);
    tables::mark_played(db.connection(), match.hold.id);
  });
  return match.hold;
}

void save_decision(Database& db, MatchId id, LineId line, int index, const Decision& decision) {
  sql::Connection& sql = db.connection();
  sql.write([&] {
    require_live(sql, id);
    const auto fork = sql.value("SELECT fork FROM lines WHERE match = ? AND line = ?", id, line);
    if (!fork) throw Error(msg("there is no branch {0}", line));
    const std::int64_t length = tables::stored_length(sql, id, line).value_or(0);
    if (index < *fork || index >= length) {
      throw Error(msg("there is no step {0}: the steps go from 0 to {1}", index + 1, length));
    }
    tables::write_decision(sql, id, line, index, &decision, tables::phrase_ids(sql));
    tables::mark_changed(sql, id);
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

void save_review(Database& db, MatchId id, const Review& review, LineId line) {
  db.connection().write([&] {
    require_live(db.connection(), id);
    const History history = load_match(db, id).record.history;
    if (!history.has_line(line)) throw conflict_in(id);
    const auto stands = [&](const Grade& grade) {
      return grade.step >= 1 && grade.step <= history.length(line) &&
             history.step(grade.at(), line) == Step(grade.move);
    };
    if (review.steps > history.length(line) || !std::ranges::all_of(review.grades, stands)) {
      throw conflict_in(id);
    }
    tables::write_review(db.connection(), id, line, &review);
    tables::mark_changed(db.connection(), id);
  });
}

std::optional<Review> load_review(Database& db, MatchId id, LineId line) {
  std::optional<Review> review;
  db.connection().read([&] { review = tables::read_review(db.connection(), id, line); });
  return review;
}

Reviews load_reviews(Database& db, MatchId id) {
  Reviews reviews;
  db.connection().read([&] { reviews = tables::read_reviews(db.connection(), id); });
  return reviews;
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
  db.atomically([&] {
    db.connection().run("REPLACE INTO purged SELECT key FROM matches WHERE deleted IS NOT NULL");
    purged = db.connection().run("DELETE FROM matches WHERE deleted IS NOT NULL");
  });
  return purged;
}

std::optional<MatchId> match_to_resume(Database& db) {
  return db.connection().value(
      "SELECT id FROM matches WHERE finished = 0 AND deleted IS NULL AND played IS NOT NULL"
      " AND instr(?, key) = 0 ORDER BY played DESC, id DESC LIMIT 1",
      stored_room(db));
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
    if (!next || !visit(next->id, next->record)) return;
    last = next->id;
  }
}

}  // namespace tric
