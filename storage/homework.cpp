#include "storage/homework.hpp"

#include "storage/sql/connection.hpp"

namespace tric {
namespace {

const char* paper_word(Paper kind) { return kind == Paper::homework ? "homework" : "results"; }

}  // namespace

bool keep_paper(Database& db, Paper kind, const std::string& text) {
  sql::Connection& sql = db.connection();
  bool is_new = false;
  db.atomically([&] {
    is_new = !sql.value("SELECT 1 FROM papers WHERE text = ? AND NOT removed", text);
    if (!is_new) return;
    sql.run("INSERT INTO papers VALUES (NULL, ?, ?, 0) ON CONFLICT DO UPDATE SET removed = 0",
            paper_word(kind), text);
  });
  return is_new;
}

void remove_paper(Database& db, const std::string& text) {
  db.atomically([&] { db.connection().run("UPDATE papers SET removed = 1 WHERE text = ?", text); });
}

std::vector<std::string> papers(Database& db, Paper kind) {
  std::vector<std::string> texts;
  sql::Query row(db.connection(),
                 "SELECT text FROM papers WHERE kind = ? AND NOT removed ORDER BY id",
                 paper_word(kind));
  while (row.next()) texts.push_back(row.text(0));
  return texts;
}

void add_papers(Database& into, Database& from) {
  for (const Paper kind : {Paper::homework, Paper::results}) {
    for (const std::string& text : papers(from, kind)) keep_paper(into, kind, text);
  }
}

}  // namespace tric
