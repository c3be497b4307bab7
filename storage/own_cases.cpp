#include "storage/own_cases.hpp"

#include <string>

#include "engine/notation/record_reader.hpp"
#include "engine/notation/record_writer.hpp"
#include "storage/sql/connection.hpp"

namespace tric {

std::vector<OwnCase> own_cases(Database& db) {
  std::vector<OwnCase> cases;
  sql::Query row(db.connection(), "SELECT id, record FROM own_cases ORDER BY id");
  while (row.next()) {
    cases.push_back({row.wide(0), read_record(row.text(1), "own_cases " + row.text(0))});
  }
  return cases;
}

OwnCaseId add_own_case(Database& db, const Record& record) {
  const std::string text = write_record(record);
  read_record(text);  // one that could not be read again would take the whole list with it
  OwnCaseId id = 0;
  db.atomically([&] {
    db.connection().run("INSERT INTO own_cases VALUES (NULL, ?)", text);
    id = db.connection().last_id();
  });
  return id;
}

void delete_own_case(Database& db, OwnCaseId id) {
  db.atomically([&] { db.connection().run("DELETE FROM own_cases WHERE id = ?", id); });
}

}  // namespace tric
