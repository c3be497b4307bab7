#include "storage/match_importer.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "storage/match_keeping.hpp"
#include "storage/tables/fingerprint.hpp"
#include "storage/tables/record_rows.hpp"
#include "storage/tables/whole_rows.hpp"

namespace tric {
namespace {

std::int64_t whole_fingerprint(const Record& record) {
  return tables::fingerprint(record, record.history.length());
}

}  // namespace

std::vector<MatchImporter::Twin> MatchImporter::twins_of(const Record& record) {
  std::vector<Twin> twins;
  sql::Query row(db_.connection(),
                 "SELECT id, revision, deleted IS NOT NULL FROM matches WHERE fingerprint = ?"
                 " ORDER BY 3, id",
                 whole_fingerprint(record));
  while (row.next()) {
    Held& held = held_[row.wide(0)];
    if (held.match.id == 0 || held.match.revision != row.wide(1)) {
      held.match = tables::read_record_rows(db_.connection(), row.wide(0));
    }
    held.used = true;
    if (are_variants(held.match.record, record)) twins.push_back({&held, row.flag(2)});
  }
  return twins;
}

Imported MatchImporter::add(const Record& record) {
  const std::vector<Twin> twins = twins_of(record);
  for (const Twin& twin : twins) {
    if (!includes(twin.held->match.record, record)) continue;
    const MatchId id = twin.held->match.id;
    if (twin.deleted) restore_match(db_, id);
    return {id, twin.deleted ? Imported::Outcome::restored : Imported::Outcome::duplicate};
  }
  bool overflows = false;
  for (const Twin& twin : twins) {
    twin.held->changed = true;
    if (merge_into(twin.held->match.record, record)) {
      if (twin.deleted) restore_match(db_, twin.held->match.id);
      return {twin.held->match.id, Imported::Outcome::merged};
    }
    overflows = overflows || !twin.deleted;
  }
  WholeMatch match{.record = record, .imported = true};
  tables::insert_whole(db_.connection(), match,
                       overflows ? tables::Counted::no : tables::Counted::yes);
  return {match.hold.id, Imported::Outcome::stored};
}

void MatchImporter::write() {
  std::erase_if(held_, [](const auto& entry) { return !entry.second.used; });
  for (auto& entry : held_) {
    Held& held = entry.second;
    if (held.changed) {
      update_match(db_, held.match.id, held.match.record);
      held.match.revision = tables::read_hold(db_.connection(), held.match.id).revision;
    }
    held.changed = held.used = false;
  }
}

Imported import_match(Database& db, const Record& record) {
  Imported imported;
  db.atomically([&] {
    MatchImporter importer(db);
    imported = importer.add(record);
    importer.write();
  });
  return imported;
}

}  // namespace tric
