#include "storage/match_importer.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "storage/tables/fingerprint.hpp"
#include "storage/tables/line_rows.hpp"
#include "storage/tables/record_rows.hpp"
#include "storage/tables/summary_rows.hpp"

namespace tric {
namespace {

std::int64_t whole_fingerprint(const Record& record) {
  return tables::fingerprint(record, record.history.length());
}

// The matches that may have the same deals and players. One with the same main line comes first.
std::vector<MatchId> possible_variants(sql::Connection& db, const Record& record) {
  const PlayerInfo& south = record.players[Seat::south];
  std::vector<MatchId> ids;
  sql::Query row(db,
                 "SELECT id FROM matches CROSS JOIN seats ON match = id AND seat = 'south'"
                 " WHERE opening = ? AND deleted IS NULL AND kind = ? AND name = ?"
                 " ORDER BY fingerprint <> ?, id",
                 tables::opening_of(record.history), south.kind, south.name,
                 whole_fingerprint(record));
  while (row.next()) ids.push_back(row.wide(0));
  return ids;
}

std::optional<MergedMatch> merged_with(Database& db, MatchId id, const Record& offered) {
  LoadedMatch match = load_match(db, id);
  if (!are_variants(match.record, offered)) return std::nullopt;
  Record merged = match.record;
  std::optional<LineMap> lines = merge_into(merged, offered);
  if (!lines) return std::nullopt;
  // Help with a variant can't change a result that already stands.
  if (match.record.history.end().phase() != Phase::over) {
    for (const Aid aid : all_aids) {
      if (offered.aids.contains(aid)) merged.aids.add(aid);
    }
  }
  if (!merged.seed) merged.seed = offered.seed;
  if (merged != match.record) update_match(db, match.stored, merged);
  return MergedMatch{{std::move(match.stored), std::move(merged)}, std::move(*lines)};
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
    if (held.match.stored.id == 0 || held.match.stored.revision != row.wide(1)) {
      held.match = tables::read_record_rows(db_.connection(), row.wide(0));
      held.match.stored.reopenings = db_.reopenings();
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
    const MatchId id = twin.held->match.stored.id;
    if (twin.deleted) restore_match(db_, id);
    return {id, twin.deleted ? Imported::Outcome::restored : Imported::Outcome::duplicate};
  }
  bool overflows = false;
  for (const Twin& twin : twins) {
    if (twin.deleted) break;
    twin.held->changed = true;
    if (merge_into(twin.held->match.record, record)) {
      return {twin.held->match.stored.id, Imported::Outcome::merged};
    }
    overflows = true;
  }
  sql::Connection& sql = db_.connection();
  const MatchId id = tables::insert_record_rows(sql, record);
  if (overflows) sql.run("UPDATE matches SET overflow = 1 WHERE id = ?", id);
  tables::count_in(sql, id);
  return {id, Imported::Outcome::stored};
}

void MatchImporter::write() {
  std::erase_if(held_, [](const auto& entry) { return !entry.second.used; });
  for (auto& entry : held_) {
    Held& held = entry.second;
    if (held.changed) update_match(db_, held.match.stored, held.match.record);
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

MergedMatch merge_match(Database& db, const Record& record) {
  MergedMatch result;
  const auto merge = [&](MatchId id) {
    std::optional<MergedMatch> merged = merged_with(db, id, record);
    if (merged) result = std::move(*merged);
    return merged.has_value();
  };
  db.atomically([&] {
    if (std::ranges::any_of(possible_variants(db.connection(), record), merge)) return;
    // Before its first deal a match is nobody's variant. Either call gives one that has all of the
    // record, so this merge only finds its lines.
    merge(record.history.length() > 0 ? import_match(db, record).id : create_match(db, record).id);
  });
  return result;
}

}  // namespace tric
