#include "storage/learners.hpp"

#include <functional>

#include "engine/text/unicode.hpp"
#include "storage/tables/columns.hpp"
#include "storage/tables/learner_rows.hpp"
#include "storage/tables/record_rows.hpp"
#include "storage/tables/summary_rows.hpp"

namespace tric {
namespace {

using tables::learner_parts;

// The statistics and the search have a learner's matches under the present name.
void recounting(sql::Connection& db, const std::set<MatchId>& matches,
                const std::function<void()>& change) {
  for (const MatchId match : matches) tables::count_out(db, match);
  change();
  for (const MatchId match : matches) {
    tables::write_words(db, match);
    tables::count_in(db, match);
  }
}

std::set<MatchId> matches_of(sql::Connection& db, LearnerId id) {
  std::set<MatchId> matches;
  sql::Query row(db, learner_parts + "SELECT match FROM seat_learners WHERE learner IN parts", id);
  while (row.next()) matches.insert(row.wide(0));
  return matches;
}

void adopt_seats(sql::Connection& db, std::string_view name) {
  const std::string wanted = caseless(name);
  std::set<MatchId> matches;
  for (sql::Query row(db,
                      "SELECT match, seat, name FROM seats WHERE kind = 'human'"
                      " UNION SELECT match, seat, name FROM handovers WHERE kind = 'human'"
                      " EXCEPT SELECT match, seat, name FROM seat_learners");
       row.next();) {
    if (caseless(trimmed(row.text(2))) == wanted) matches.insert(row.wide(0));
  }
  recounting(db, matches, [&] {
    for (const MatchId match : matches) tables::attach_seats(db, match);
  });
}

Learner living_learner(sql::Connection& db, LearnerId id) {
  const std::optional<Learner> learner = tables::heir_of(db, id);
  if (!learner) throw Error(msg("this learner has been deleted"));
  return *learner;
}

void require_free_name(sql::Connection& db, std::string_view name, LearnerId own) {
  const std::optional<Learner> namesake = tables::learner_called(db, name);
  if (namesake && namesake->id != own) {
    throw Error(msg("there is a learner called {0} already", namesake->name));
  }
}

bool name_is_free(sql::Connection& db, LearnerId deleted) {
  return !db.value(
      "SELECT 1 FROM learners AS a JOIN learners AS b USING (caseless) WHERE a.id = ?"
      " AND b.merged_into IS NULL AND b.deleted IS NULL",
      deleted);
}

void set_merged(sql::Connection& db, LearnerId from, LearnerId into) {
  recounting(db, matches_of(db, from),
             [&] { db.run("UPDATE learners SET merged_into = ? WHERE id = ?", into, from); });
}

}  // namespace

std::vector<Learner> learners(Database& db) {
  std::vector<Learner> all;
  sql::Query row(db.connection(),
                 "SELECT id, name FROM learners WHERE merged_into IS NULL AND deleted IS NULL"
                 " ORDER BY name = '', caseless");
  while (row.next()) all.push_back({row.wide(0), row.text(1)});
  return all;
}

Learner learner_now(Database& db, const Learner& learner) {
  sql::Connection& sql = db.connection();
  if (const std::optional<Learner> heir = tables::heir_of(sql, learner.id)) return *heir;
  return tables::learner_called(sql, is_deleted(db, learner) ? "" : learner.name).value_or(learner);
}

bool is_deleted(Database& db, const Learner& learner) {
  return tables::is_learner(db.connection(), learner.id) &&
         !tables::heir_of(db.connection(), learner.id);
}

std::string learner_name(std::string_view typed) {
  const std::string_view name = trimmed(typed);
  tables::check_name(name);
  return std::string(name);
}

LearnerId fresh_learner_id() { return std::stoll(fresh_key().substr(0, 15), nullptr, 16) + 1; }

Learner add_learner(Database& db, std::string_view name, LearnerId id) {
  sql::Connection& sql = db.connection();
  Learner learner{0, learner_name(name)};
  db.atomically([&] {
    if (const std::optional<Learner> known = tables::learner_called(sql, name)) {
      learner = *known;
      return;
    }
    learner.id = tables::is_learner(sql, id) ? fresh_learner_id() : id;
    tables::insert_learner(sql, learner);
    adopt_seats(sql, learner.name);
  });
  return learner;
}

LearnerId id_for_work(Database& db, const Learner& learner) {
  return tables::is_learner(db.connection(), learner.id) ? learner.id
                                                         : add_learner(db, learner.name).id;
}

void rename_learner(Database& db, LearnerId id, std::string_view name) {
  sql::Connection& sql = db.connection();
  const std::string wanted = learner_name(name);
  db.atomically([&] {
    const Learner learner = living_learner(sql, id);
    if (wanted.empty() || learner.name.empty()) throw Error(msg("give the learner a name"));
    require_free_name(sql, wanted, learner.id);
    recounting(sql, matches_of(sql, learner.id), [&] {
      sql.run("UPDATE learners SET name = ?, caseless = ? WHERE id = ?", wanted, caseless(wanted),
              learner.id);
    });
    adopt_seats(sql, wanted);
  });
}

void merge_learners(Database& db, LearnerId from, LearnerId into) {
  sql::Connection& sql = db.connection();
  db.atomically([&] {
    const LearnerId leaving = living_learner(sql, from).id;
    const LearnerId staying = living_learner(sql, into).id;
    if (leaving != staying) set_merged(sql, leaving, staying);
    add_learner(db, "");
  });
}

void delete_learner(Database& db, LearnerId id) {
  sql::Connection& sql = db.connection();
  db.atomically([&] {
    // If another window has just merged them, their heir is not the one who was meant.
    if (living_learner(sql, id).id != id) throw Error(msg("this learner has been merged"));
    recounting(sql, matches_of(sql, id),
               [&] { sql.run("UPDATE learners SET deleted = datetime('now') WHERE id = ?", id); });
    add_learner(db, "");
  });
}

void restore_learner(Database& db, LearnerId id) {
  sql::Connection& sql = db.connection();
  db.atomically([&] {
    std::optional<std::string> name;
    if (sql::Query row(sql, "SELECT name FROM learners WHERE id = ?", id); row.next()) {
      name = row.text(0);
    }
    if (!name) throw Error(msg("this learner has been deleted"));
    const std::optional<Learner> namesake = tables::learner_called(sql, *name);
    if (namesake && namesake->id == id) return;
    // The unnamed one who took their place gives it up, unless they have been merged into that.
    if (!name->empty() || tables::heir_of(sql, id) == namesake) require_free_name(sql, *name, id);
    std::set<MatchId> matches = matches_of(sql, id);
    if (namesake) matches.merge(matches_of(sql, namesake->id));
    recounting(sql, matches, [&] {
      if (namesake) sql.run("UPDATE learners SET merged_into = ? WHERE id = ?", id, namesake->id);
      sql.run("UPDATE learners SET merged_into = NULL, deleted = NULL WHERE id = ?", id);
    });
    adopt_seats(sql, *name);
  });
}

void log_attempt(Database& db, const Learner& learner, const Attempt& attempt) {
  db.atomically([&] {
    db.connection().run(
        "INSERT OR IGNORE INTO attempts VALUES (NULL, ?, ?, ?, ?, datetime(?, 'unixepoch'))",
        id_for_work(db, learner), attempt.puzzle, tables::column(attempt.idea), attempt.solved,
        attempt.when);
  });
}

void finish_lesson(Database& db, const Learner& learner, std::string_view lesson) {
  db.atomically([&] {
    db.connection().run("REPLACE INTO finished_lessons VALUES (?, ?)", id_for_work(db, learner),
                        lesson);
  });
}

std::vector<Attempt> attempts_of(Database& db, const Learner& learner) {
  std::vector<Attempt> attempts;
  sql::Query row(db.connection(),
                 learner_parts +
                     "SELECT puzzle, idea, solved, strftime('%s', made) FROM attempts"
                     " WHERE learner IN parts ORDER BY made, id",
                 learner_now(db, learner).id);
  while (row.next()) {
    attempts.push_back({row.text(0), idea_named(row.text(1)), row.flag(2), row.wide(3)});
  }
  return attempts;
}

std::set<std::string> finished_lessons(Database& db, const Learner& learner) {
  std::set<std::string> lessons;
  sql::Query row(db.connection(),
                 learner_parts + "SELECT lesson FROM finished_lessons WHERE learner IN parts",
                 learner_now(db, learner).id);
  while (row.next()) lessons.insert(row.text(0));
  return lessons;
}

int count_seats(Database& db, const Learner& learner) {
  return static_cast<int>(
      db.connection()
          .value(learner_parts + "SELECT count(*) FROM seat_learners JOIN matches AS m"
                                 " ON m.id = match WHERE learner IN parts AND deleted IS NULL",
                 learner_now(db, learner).id)
          .value());
}

PerSeat<std::string> present_names(Database& db, MatchId match) {
  PerSeat<std::string> names;
  sql::Query row(db.connection(), "SELECT seat, name FROM seats WHERE match = ?", match);
  while (row.next()) {
    const Seat seat = tables::one_of(row.text(0), all_seats);
    names[seat] = tables::present_name(db.connection(), match, row.text(0), row.text(1));
  }
  return names;
}

void add_learners(Database& into, Database& from) {
  sql::Connection& sql = into.connection();
  sql::Connection& other = from.connection();
  into.atomically([&] {
    for (sql::Query row(other,
                        "SELECT id, name, caseless, merged_into, deleted FROM learners"
                        " WHERE merged_into IS NOT NULL OR deleted IS NOT NULL");
         row.next();) {
      sql.run("INSERT OR IGNORE INTO learners VALUES (?, ?, ?, nullif(?, 0), nullif(?, ''))",
              row.wide(0), row.text(1), row.text(2), row.wide(3), row.text(4));
    }
    for (const Learner& learner : learners(from)) {
      if (sql.value("SELECT 1 FROM learners WHERE id = ? AND deleted IS NOT NULL", learner.id) &&
          name_is_free(sql, learner.id)) {
        restore_learner(into, learner.id);
      }
      if (tables::is_learner(sql, learner.id)) continue;
      tables::insert_learner(sql, learner);
      adopt_seats(sql, learner.name);
    }
    for (sql::Query row(other,
                        "SELECT learner, puzzle, idea, solved, made FROM attempts ORDER BY id");
         row.next();) {
      sql.run("INSERT OR IGNORE INTO attempts VALUES (NULL, ?, ?, nullif(?, ''), ?, ?)",
              row.wide(0), row.text(1), row.text(2), row.flag(3), row.text(4));
    }
    for (sql::Query row(other, "SELECT learner, lesson FROM finished_lessons"); row.next();) {
      sql.run("INSERT OR IGNORE INTO finished_lessons VALUES (?, ?)", row.wide(0), row.text(1));
    }
  });
}

void add_seat_learners(Database& into, MatchId copy, Database& from, MatchId original) {
  sql::Connection& sql = into.connection();
  into.atomically([&] {
    recounting(sql, {copy}, [&] {
      sql::Query row(from.connection(),
                     "SELECT seat, name, learner FROM seat_learners WHERE match = ?", original);
      while (row.next()) {
        sql.run("REPLACE INTO seat_learners VALUES (?, ?, ?, ?)", copy, row.text(0), row.text(1),
                row.wide(2));
      }
    });
  });
}

}  // namespace tric
