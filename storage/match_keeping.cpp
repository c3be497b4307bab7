#include "storage/match_keeping.hpp"

#include <utility>
#include <vector>

#include "storage/tables/decision_rows.hpp"
#include "storage/tables/fingerprint.hpp"
#include "storage/tables/line_rows.hpp"
#include "storage/tables/record_rows.hpp"
#include "storage/tables/whole_rows.hpp"

namespace tric {
namespace {

bool is_state_of(const Record& record, const Record& stored) {
  if (!are_variants(stored, record)) return false;
  const std::vector<Step> own = record.history.path();
  const std::vector<Step> main = stored.history.path();
  if (own == main) return true;
  if (record.date && record.date != stored.date) return false;
  // With the same date, one of the two has had moves taken back.
  return record.date || nearest_line(stored.history, own).steps == std::ssize(own) ||
         shared_steps(own, main) == std::ssize(main);
}

std::optional<Hold> place_of(Database& db, const WholeMatch& base) {
  std::optional<Hold> own = find_match(db, base.hold.key);
  if (own || !base.imported) return own;
  const std::optional<MatchId> variant = find_variant(db, base.record);
  if (!variant) return std::nullopt;
  if (tables::is_deleted(db.connection(), *variant)) restore_match(db, *variant);
  return tables::read_hold(db.connection(), *variant);
}

// What the stored match has never had, it has not withdrawn.
std::optional<WholeMatch> with_base(WholeMatch stored, const WholeMatch& base) {
  if (base.hold.id == 0 || base.hold.key != stored.hold.key) {
    return absorb(stored, base) ? std::optional(std::move(stored)) : std::nullopt;
  }
  if (base.hold.revision < stored.hold.revision) return stored;
  // An earlier copy of the database has been put back.
  WholeMatch later = base;
  later.hold = stored.hold;
  later.record.date = stored.record.date;
  return reconcile(later, stored) ? std::optional(std::move(later)) : std::nullopt;
}

void merge_with_stored(Database& db, MatchId id, const WholeMatch& base, WholeMatch& mine) {
  const WholeMatch stored = load_whole(db, id);
  std::optional<WholeMatch> merged = with_base(stored, base);
  if (merged && mine != base) merged = merge_changes(base, mine, std::move(*merged));
  if (merged) {
    mine = std::move(*merged);
    tables::write_changes(db.connection(), stored, mine);
  } else {
    mine.hold = {};
    tables::insert_whole(db.connection(), mine, tables::Counted::no);
  }
}

}  // namespace

WholeMatch load_whole(Database& db, MatchId id) {
  std::optional<WholeMatch> match;
  db.connection().read([&] { match = tables::read_whole(db.connection(), id); });
  return std::move(*match);
}

std::optional<WholeMatch> store_own(Database& db, const WholeMatch& base, WholeMatch& mine) {
  sql::Connection& sql = db.connection();
  const Hold held = mine.hold;
  std::optional<WholeMatch> merged;
  const auto work = [&] {
    const std::optional<Hold> there = place_of(db, base);
    if (!there && base.hold.id != 0 && is_purged(db, base.hold.key)) {
      mine.hold.deleted = true;
      return;
    }
    if (there && (there->key != base.hold.key || there->revision != base.hold.revision)) {
      merge_with_stored(db, there->id, base, merged.emplace(mine));
      mine.hold = merged->hold;
    } else if (there) {
      mine.hold = *there;
      tables::write_changes(sql, base, mine);
    } else {
      tables::insert_whole(sql, mine);
    }
    const bool played = mine.record.history.length() > base.record.history.length();
    if (played || (!there && !base.imported)) tables::mark_played(sql, mine.hold.id);
  };
  try {
    sql.write(work);
  } catch (...) {
    mine.hold = held;
    throw;
  }
  return merged;
}

bool store(Database& db, const WholeMatch& base, WholeMatch& mine) {
  std::optional<WholeMatch> merged = store_own(db, base, mine);
  if (merged) mine = std::move(*merged);
  return merged.has_value();
}

bool is_current(Database& db, const WholeMatch& match) {
  const std::optional<Hold> there = find_match(db, match.hold.key);
  return there ? *there == match.hold : match.hold.deleted;
}

void update_match(Database& db, MatchId id, const Record& record) {
  db.atomically([&] {
    const WholeMatch before = load_whole(db, id);
    WholeMatch after = before;
    after.revise(record);
    store(db, before, after);
  });
}

std::optional<Hold> find_match(Database& db, std::string_view key) {
  std::optional<Hold> hold;
  db.connection().read([&] {
    const auto id = db.connection().value("SELECT id FROM matches WHERE key = ?", key);
    if (id) hold = tables::read_hold(db.connection(), *id);
  });
  return hold;
}

bool is_purged(Database& db, std::string_view key) {
  return db.connection().value("SELECT 1 FROM purged WHERE key = ?", key).has_value();
}

std::optional<MatchId> find_variant(Database& db, const Record& record,
                                    const std::function<bool(const WholeMatch&)>& wanted) {
  const PlayerInfo& south = record.players[Seat::south];
  std::vector<MatchId> ids;
  for (sql::Query row(db.connection(),
                      "SELECT id FROM matches CROSS JOIN seats ON match = id AND seat = 'south'"
                      " WHERE opening = ? AND kind = ? AND name = ? ORDER BY fingerprint <> ?,"
                      " deleted IS NOT NULL, strftime('%s', matches.created) + 0 <> ?, id",
                      tables::opening_of(record.history), south.kind, south.name,
                      tables::fingerprint(record, record.history.length()),
                      record.date.value_or(Date()).seconds);
       row.next();) {
    ids.push_back(row.wide(0));
  }
  for (const MatchId id : ids) {
    if (!is_state_of(record, tables::read_record_rows(db.connection(), id).record)) continue;
    if (!wanted || wanted(load_whole(db, id))) return id;
  }
  return std::nullopt;
}

}  // namespace tric
