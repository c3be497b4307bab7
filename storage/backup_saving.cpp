#include <cerrno>
#include <system_error>

#include "storage/backup.hpp"
#include "storage/match_keeping.hpp"
#include "storage/own_lessons.hpp"
#include "storage/sql/faults.hpp"
#include "storage/sql/opening.hpp"
#include "storage/tables/learner_rows.hpp"
#include "storage/tables/schema.hpp"
#include "storage/tables/whole_rows.hpp"
#include "storage/transfer.hpp"

namespace tric {
namespace {

namespace fs = std::filesystem;

// Opened in the ordinary way, it would be migrated, perhaps under the tric that has it open.
bool is_of_earlier_version(const fs::path& database) {
  std::error_code error;
  if (!fs::is_regular_file(database, error) || fs::is_empty(database, error)) return false;
  sql::Connection frozen(database, sql::Connection::Mode::frozen);
  frozen.script("PRAGMA writable_schema = ON");  // it may be half-way through a write
  return frozen.value("PRAGMA user_version") < tables::schema().version();
}

std::optional<Text> copy_what_can_be_read(const fs::path& database, const fs::path& draft) {
  try {
    using Access = Database::Access;
    Database(database, is_of_earlier_version(database) ? Access::copy : Access::read)
        .copy_to(draft);
    return std::nullopt;
  } catch (const StorageFault& fault) {
    using Cause = StorageFault::Cause;
    if (fault.cause() == Cause::disk_full || fault.cause() == Cause::busy) throw;
    std::error_code absent;
    fs::remove(draft, absent);
    Database copy(draft);
    try {
      load_backup(copy, database);
    } catch (const StorageFault&) {
      // What `add` has may be all that can be saved.
    }
    return fault.text();
  }
}

fs::path resolved(const fs::path& file) {
  std::error_code error;
  fs::path real = fs::weakly_canonical(fs::absolute(file, error), error);
  return error ? file : real;
}

void refuse_own_files(const fs::path& database, const fs::path& file) {
  for (const char* suffix : {"", "-journal", "-wal", "-shm"}) {
    const fs::path own = resolved(database) += suffix;
    if (std::error_code error; own != resolved(file) && !fs::equivalent(own, file, error)) continue;
    throw Error(
        msg("{0} is a database in use, or one of its files; choose another file", file.string()));
  }
}

bool lacks_some_of(Database& db, Database earlier) {
  sql::Connection& sql = db.connection();
  for (const MatchId id : match_ids(earlier)) {
    const std::string key = tables::read_hold(earlier.connection(), id).key;
    if (find_match(db, key) || is_purged(db, key)) continue;
    const Record record = load_match(earlier, id).record;
    if (record.history.length() > 0 && !find_variant(db, record)) return true;
  }
  for (const OwnLesson& lesson : own_lessons(earlier)) {
    if (!sql.value("SELECT 1 FROM own_lessons WHERE key = ?", lesson.hold.key)) return true;
  }
  sql::Query row(earlier.connection(),
                 "SELECT learner FROM attempts UNION SELECT learner FROM finished_lessons");
  while (row.next()) {
    if (!tables::is_learner(sql, row.wide(0))) return true;
  }
  return false;
}

// Only an earlier backup of the same work is replaced: `file` may have been meant for loading.
void refuse_loss(const fs::path& file, Database& copy) {
  std::error_code error;
  if (!fs::exists(file, error) || fs::file_size(file, error) == 0) return;
  try {
    if (!lacks_some_of(copy, Database(file, Database::Access::copy))) return;
  } catch (const StorageFault& fault) {
    if (fault.cause() == StorageFault::Cause::disk_full) throw;
  }
  throw Error(
      msg("{0} holds something that this database lacks; choose another file", file.string()));
}

}  // namespace

std::optional<Text> save_backup(const fs::path& database, const fs::path& file,
                                const std::function<void(Database&)>& add) {
  refuse_own_files(database, file);
  const fs::path target = resolved(file);
  const fs::path draft = fs::path(target) += '.' + fresh_key();
  std::error_code error;
  try {
    if (!fs::is_directory(target.parent_path(), error)) throw sql::diagnose(file, ENOENT);
    std::optional<Text> fault = copy_what_can_be_read(database, draft);
    if (fault) refuse_partial_copy(file);
    {
      Database copy(draft);
      if (add) add(copy);
      refuse_loss(file, copy);
      // Copying does not wait for the disk, and a commit does.
      copy.connection().script(
          ("PRAGMA application_id = " + std::to_string(sql::application_id)).c_str());
    }
    fs::rename(draft, target, error);
    if (error) throw sql::diagnose(file, error.value());
    return fault;
  } catch (...) {
    fs::remove(draft, error);
    throw;
  }
}

Text partly_saved(const fs::path& file, const Text& cause) {
  return msg("{0} has only what could be read: {1}", file.string(), cause);
}

}  // namespace tric
