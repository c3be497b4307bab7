#include "storage/backup.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "storage/agendas.hpp"
#include "storage/audits.hpp"
#include "storage/homework.hpp"
#include "storage/leagues.hpp"
#include "storage/learners.hpp"
#include "storage/match_keeping.hpp"
#include "storage/own_cases.hpp"
#include "storage/own_games.hpp"
#include "storage/own_lessons.hpp"
#include "storage/tables/whole_rows.hpp"
#include "storage/transfer.hpp"

namespace tric {
namespace {

// Other writers get their turns between transactions.
constexpr std::size_t matches_in_batch = 100;

class MatchLoader {
 public:
  MatchLoader(Database& db, Database& backup) : db_(db), backup_(backup) {}

  void add(MatchId id) {
    std::optional<WholeMatch> theirs;
    try {
      theirs = load_whole(backup_, id);
    } catch (const StorageFault& fault) {
      if (fault.cause() != StorageFault::Cause::damaged) throw;
      ++loaded.damaged;
      return;
    }
    const std::optional<MatchId> own = own_match(*theirs);
    if (own) own_ids[id] = *own;
    if (own && add_to(*own, *theirs)) return;
    insert(id, *theirs, own.has_value());
    taken_.insert(own_ids[id] = theirs->hold.id);
  }

  Loaded loaded;
  std::map<MatchId, MatchId> own_ids;  // by those in the backup

 private:
  // Two matches of the backup stay two, however alike they are.
  std::optional<MatchId> own_match(const WholeMatch& theirs) {
    if (const std::optional<Hold> same = find_match(db_, theirs.hold.key)) return same->id;
    return find_variant(db_, theirs.record, [&](const WholeMatch& own) {
      return (own.imported || theirs.imported) && !taken_.contains(own.hold.id) &&
             !find_match(backup_, own.hold.key) && !has_closer_twin(own.record, theirs.record);
    });
  }

  bool has_closer_twin(const Record& own, const Record& theirs) {
    const std::vector<Step> path = own.history.path();
    const auto is_twin = [&](const WholeMatch& other) {
      return other.record.history.path() == path;
    };
    return theirs.history.path() != path && find_variant(backup_, own, is_twin);
  }

  bool add_to(MatchId id, WholeMatch& theirs) {
    const WholeMatch before = load_whole(db_, id);
    WholeMatch after = before;
    const bool fits = reconcile(after, theirs);
    tables::write_changes(db_.connection(), before, after);
    const bool returns = before.hold.deleted && !theirs.hold.deleted;
    if (returns) restore_match(db_, id);
    if (!theirs.hold.deleted) {
      ++(returns ? loaded.matches : after != before ? loaded.extended : loaded.known);
    }
    taken_.insert(id);
    return fits;
  }

  void insert(MatchId id, WholeMatch& theirs, bool overflows) {
    sql::Query row(backup_.connection(), "SELECT overflow, played FROM matches WHERE id = ?", id);
    row.next();
    if (overflows) theirs.hold.key += '+' + std::to_string(theirs.hold.revision);
    if (const std::optional<Hold> earlier = find_match(db_, theirs.hold.key)) {
      theirs.hold = *earlier;
      return;
    }
    tables::insert_whole(db_.connection(), theirs,
                         overflows || row.flag(0) ? tables::Counted::no : tables::Counted::yes);
    db_.connection().run("UPDATE matches SET played = nullif(?, '') WHERE id = ?",
                         overflows ? "" : row.text(1), theirs.hold.id);
    add_seat_learners(db_, theirs.hold.id, backup_, id);
    if (!theirs.hold.deleted) ++loaded.matches;
  }

  Database& db_;
  Database& backup_;
  std::set<MatchId> taken_;
};

void add_own_games(Database& db, Database& backup) {
  for (OwnGame game : own_games(backup)) {
    const std::string name = game.name;
    // Other rules under the same name get a number.
    for (int number = 2;; ++number) {
      const std::optional<OwnGame> own = find_own_game(db, game.name);
      if (!own) save_own_game(db, game);
      if (!own || (own->rules == game.rules && own->rounds == game.rounds)) break;
      game.name = name + " (" + std::to_string(number) + ')';
    }
  }
}

void add_own_cases(Database& db, Database& backup) {
  const std::vector<OwnCase> own = own_cases(db);
  for (const OwnCase& theirs : own_cases(backup)) {
    if (std::ranges::count(own, theirs.record, &OwnCase::record) == 0) {
      add_own_case(db, theirs.record);
    }
  }
}

void add_settings(Database& db, Database& backup) {
  for (sql::Query row(backup.connection(), "SELECT key, value FROM settings"); row.next();) {
    db.connection().run("INSERT OR IGNORE INTO settings VALUES (?, ?)", row.text(0), row.text(1));
  }
}

Loaded add_all(Database& db, Database backup, const std::stop_token& stop) {
  std::vector<MatchId> ids;
  for (sql::Query row(backup.connection(), "SELECT id FROM matches ORDER BY id"); row.next();) {
    ids.push_back(row.wide(0));
  }
  add_learners(db, backup);
  add_agendas(db, backup);
  MatchLoader loader(db, backup);
  for (std::span<const MatchId> rest = ids; !rest.empty();) {
    if (stop.stop_requested()) throw Error(msg("stopped before the end"));
    const std::span batch = rest.first(std::min(rest.size(), matches_in_batch));
    db.atomically([&] {
      for (const MatchId id : batch) loader.add(id);
    });
    rest = rest.subspan(batch.size());
  }
  db.atomically([&] {
    add_own_games(db, backup);
    add_own_cases(db, backup);
    add_own_lessons(db, backup);
    add_leagues(db, backup);
    add_audits(db, backup, loader.own_ids);
    add_papers(db, backup);
    add_settings(db, backup);
  });
  return loader.loaded;
}

// Only the records, since each can be checked against the rules.
Loaded salvage(Database& db, Database damaged) {
  Loaded loaded;
  for (const MatchId id : match_ids(damaged)) {
    std::optional<Record> record;
    try {
      record = load_match(damaged, id).record;
    } catch (const Error&) {
      ++loaded.damaged;
      continue;
    }
    const bool known = import_match(db, *record).outcome == Imported::Outcome::duplicate;
    ++(known ? loaded.known : loaded.matches);
  }
  loaded.in_part = true;
  return loaded;
}

}  // namespace

Loaded load_backup(Database& db, const std::filesystem::path& file, const std::stop_token& stop) {
  try {
    return add_all(db, Database(file, Database::Access::copy), stop);
  } catch (const StorageFault& fault) {
    if (fault.cause() != StorageFault::Cause::damaged) throw;
    Loaded loaded = salvage(db, Database(file, Database::Access::salvage));
    if (loaded.matches + loaded.known == 0) throw;
    return loaded;
  }
}

bool holds_anything_made(Database& db) {
  constexpr std::array made{"matches",   "attempts",    "finished_lessons", "own_games",
                            "own_cases", "own_lessons", "papers",           "leagues"};
  return std::ranges::any_of(made, [&db](const std::string& table) {
    return db.connection().value("SELECT 1 FROM " + table + " LIMIT 1").has_value();
  });
}

Text tell(const Loaded& loaded) {
  std::vector<Text> parts{msg_n("{0} match was added.", "{0} matches were added.", loaded.matches)};
  if (loaded.extended > 0) {
    parts.push_back(msg_n("{0} match gained moves or notes.", "{0} matches gained moves or notes.",
                          loaded.extended));
  }
  if (loaded.known > 0) {
    parts.push_back(
        msg_n("{0} match was already stored.", "{0} matches were already stored.", loaded.known));
  }
  if (loaded.damaged > 0) {
    parts.push_back(msg_n("{0} match is damaged, and was left out.",
                          "{0} matches are damaged, and were left out.", loaded.damaged));
  }
  if (loaded.in_part)
    parts.push_back(msg("The file is damaged, so nothing but matches could be had."));
  return joined(parts);
}

}  // namespace tric
