#include "storage/tables/learner_rows.hpp"

#include <map>
#include <vector>

#include "engine/text/unicode.hpp"
#include "engine/weights/weights_file.hpp"
#include "storage/own_lessons.hpp"

namespace tric::tables {
namespace {

// Version 2 knew a lesson in the folder by its whole path.
std::string migrated_lesson(const std::string& lesson) {
  const std::filesystem::path file = lesson;
  const std::filesystem::path folder = file.parent_path();
  const bool in_folder =
      folder.filename() == "lessons" && folder.parent_path().filename() == "tric";
  return in_folder ? key_of_lesson_file(file) : lesson;
}

}  // namespace

bool is_learner(sql::Connection& db, LearnerId id) {
  return db.value("SELECT 1 FROM learners WHERE id = ?", id).has_value();
}

std::optional<Learner> heir_of(sql::Connection& db, LearnerId id) {
  sql::Query row(db,
                 "WITH RECURSIVE heirs (id) AS"
                 " (SELECT ? UNION SELECT merged_into FROM learners JOIN heirs USING (id))"
                 " SELECT id, name FROM heirs JOIN learners USING (id)"
                 " WHERE merged_into IS NULL AND deleted IS NULL",
                 id);
  if (!row.next()) return std::nullopt;
  return Learner{row.wide(0), row.text(1)};
}

std::optional<Learner> learner_called(sql::Connection& db, std::string_view name) {
  sql::Query row(db,
                 "SELECT id, name FROM learners"
                 " WHERE caseless = ? AND merged_into IS NULL AND deleted IS NULL",
                 caseless(trimmed(name)));
  if (!row.next()) return std::nullopt;
  return Learner{row.wide(0), row.text(1)};
}

void insert_learner(sql::Connection& db, const Learner& learner) {
  std::optional<LearnerId> owner;
  if (const std::optional<Learner> namesake = learner_called(db, learner.name))
    owner = namesake->id;
  db.run("INSERT INTO learners VALUES (?, ?, ?, ?, NULL)", learner.id, learner.name,
         caseless(learner.name), owner);
}

void attach_seats(sql::Connection& db, MatchId id) {
  // Of several humans without names, the user is taken to be South.
  std::vector<std::pair<std::string, std::string>> humans;
  for (sql::Query row(db, R"sql(
WITH humans AS (SELECT seat, name FROM seats WHERE match = ?1 AND kind = 'human'
  UNION SELECT seat, name FROM handovers WHERE match = ?1 AND kind = 'human')
SELECT seat, name FROM humans
WHERE name <> '' OR seat = 'south' OR (SELECT count(*) FROM humans) = 1)sql",
                      id);
       row.next();) {
    humans.emplace_back(row.text(0), row.text(1));
  }
  for (const auto& [seat, name] : humans) {
    if (const std::optional<Learner> learner = learner_called(db, name)) {
      db.run("INSERT OR IGNORE INTO seat_learners VALUES (?, ?, ?, ?)", id, seat, name,
             learner->id);
    }
  }
}

std::string present_name(sql::Connection& db, MatchId id, std::string_view seat,
                         const std::string& name) {
  const std::optional<LearnerId> learner =
      db.value("SELECT learner FROM seat_learners WHERE match = ? AND seat = ? AND name = ?", id,
               seat, name);
  const std::optional<Learner> heir = learner ? heir_of(db, *learner) : std::nullopt;
  return heir ? heir->name : name;
}

void migrate_learners(sql::Connection& db) {
  // Of two spellings, the one with a capital comes first, and is the one that stays.
  std::map<std::string, LearnerId> ids{{"", 0}};
  for (sql::Query row(db,
                      "SELECT learner FROM old_attempts UNION SELECT learner FROM old_lessons"
                      " UNION SELECT value FROM settings WHERE key = 'learner'");
       row.next();) {
    ids[row.text(0)] = 0;
  }
  // Copies of one file must come to the same ids, and other files to others.
  const std::int64_t origin = db.value("SELECT origin FROM old_origin").value_or(0);
  for (auto& [name, id] : ids) {
    id = static_cast<LearnerId>(check_sum(std::to_string(origin) + ' ' + name) >> 1U);
    insert_learner(db, {id, std::string(trimmed(name))});
    db.run(
        "INSERT OR IGNORE INTO attempts SELECT id, ?, puzzle, idea, solved, made FROM old_attempts"
        " WHERE learner = ?",
        id, name);
    for (sql::Query row(db, "SELECT lesson FROM old_lessons WHERE learner = ?", name);
         row.next();) {
      db.run("REPLACE INTO finished_lessons VALUES (?, ?)", id, migrated_lesson(row.text(0)));
    }
  }
  if (sql::Query row(db, "SELECT value FROM settings WHERE key = 'learner'"); row.next()) {
    db.run("UPDATE settings SET value = ? WHERE key = 'learner'",
           std::to_string(ids.at(row.text(0))));
  }
  for (sql::Query row(db, "SELECT id FROM matches"); row.next();) attach_seats(db, row.wide(0));
  db.script("DROP TABLE old_attempts; DROP TABLE old_lessons; DROP TABLE old_origin");
}

}  // namespace tric::tables
