#include "storage/learners.hpp"

#include "storage/sql/connection.hpp"
#include "storage/tables/columns.hpp"

namespace tric {

void log_attempt(Database& db, std::string_view learner, const Attempt& attempt) {
  tables::check_name(learner);
  db.atomically([&] {
    db.connection().run("INSERT INTO attempts VALUES (NULL, ?, ?, ?, ?, datetime(?, 'unixepoch'))",
                        learner, attempt.puzzle, tables::column(attempt.idea), attempt.solved,
                        attempt.when);
  });
}

std::vector<Attempt> attempts_of(Database& db, std::string_view learner) {
  std::vector<Attempt> attempts;
  sql::Query row(db.connection(),
                 "SELECT puzzle, idea, solved, strftime('%s', made) FROM attempts"
                 " WHERE learner = ? ORDER BY id",
                 learner);
  while (row.next()) {
    attempts.push_back({row.text(0), idea_named(row.text(1)), row.flag(2), row.wide(3)});
  }
  return attempts;
}

void finish_lesson(Database& db, std::string_view learner, std::string_view lesson) {
  tables::check_name(learner);
  db.atomically(
      [&] { db.connection().run("REPLACE INTO finished_lessons VALUES (?, ?)", learner, lesson); });
}

std::set<std::string> finished_lessons(Database& db, std::string_view learner) {
  std::set<std::string> lessons;
  sql::Query row(db.connection(), "SELECT lesson FROM finished_lessons WHERE learner = ?", learner);
  while (row.next()) lessons.insert(row.text(0));
  return lessons;
}

std::vector<std::string> learners(Database& db) {
  std::vector<std::string> names;
  sql::Query row(
      db.connection(),
      "SELECT learner FROM attempts UNION SELECT learner FROM finished_lessons ORDER BY 1");
  while (row.next()) names.push_back(row.text(0));
  return names;
}

void rename_learner(Database& db, std::string_view from, std::string_view to) {
  tables::check_name(to);
  db.atomically([&] {
    sql::Connection& sql = db.connection();
    sql.run("UPDATE attempts SET learner = ? WHERE learner = ?", to, from);
    sql.run("UPDATE OR REPLACE finished_lessons SET learner = ? WHERE learner = ?", to, from);
  });
}

std::vector<OwnMistake> mistakes_of(Database& db, std::string_view learner, int limit) {
  // A branch adds only its own steps. They are the moves of whoever had the seat where it leaves
  // the main line, unless they have a computer's reasoning.
  sql::Query row(db.connection(), R"sql(
SELECT r.match, r.line, g.step - 1, idea, g.loss FROM reviews AS r
  CROSS JOIN matches AS m ON m.id = r.match AND deleted IS NULL
  CROSS JOIN lines AS l ON l.match = r.match AND l.line = r.line
  CROSS JOIN seats AS s ON s.match = r.match
  CROSS JOIN grades AS g ON g.match = r.match AND g.line = r.line AND g.step > fork
WHERE (s.kind = 'human' AND s.name = ?1
       OR EXISTS (SELECT 1 FROM handovers AS h WHERE h.match = r.match))
  AND g.seat = s.seat AND verdict IN ('mistake', 'blunder')
  AND coalesce(
    (SELECT h.kind = 'human' AND h.name = ?1 FROM handovers AS h WHERE h.match = r.match
       AND h.seat = s.seat AND h.step >= iif(r.line = 0, g.step, fork + 1) ORDER BY h.place),
    s.kind = 'human' AND s.name = ?1)
  AND (r.line = 0 OR NOT EXISTS (SELECT 1 FROM decisions AS d
    WHERE d.match = r.match AND d.line = r.line AND d.step = g.step))
ORDER BY r.match DESC, g.loss DESC LIMIT ?2)sql",
                 learner, limit);
  std::vector<OwnMistake> mistakes;
  while (row.next()) {
    mistakes.push_back(
        {row.wide(0), row.number(1), row.number(2), idea_named(row.text(3)), row.real(4)});
  }
  return mistakes;
}

}  // namespace tric
