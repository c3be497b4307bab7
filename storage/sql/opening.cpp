#include "storage/sql/opening.hpp"

#include <sqlite3.h>

#include <string>
#include <string_view>

#include "storage/sql/faults.hpp"

namespace tric::sql {
namespace {

namespace fs = std::filesystem;
using Access = Database::Access;
using Mode = Connection::Mode;

constexpr std::uintmax_t smallest_database = 512;
// Checking reads every page. In a larger file, damage is found when its page is read.
constexpr std::uintmax_t largest_checked = std::uintmax_t{16} << 20U;

// A file beside the database. SQLite follows a symbolic link before it adds its suffixes.
fs::path beside(const fs::path& file, std::string_view suffix) {
  std::error_code error;
  fs::path real = fs::canonical(file, error);
  if (error) real = file;
  return real += suffix;
}

std::uintmax_t size_or_zero(const fs::path& file) {
  std::error_code error;
  const std::uintmax_t size = fs::file_size(file, error);
  return error ? 0 : size;
}

// 0 for an empty database. Throws unless it is that, or one of ours that we can read.
int version_of(Connection& db, const Schema& schema) {
  std::int64_t version = 0;
  db.read([&] {
    const std::int64_t owner = db.value("PRAGMA application_id").value_or(0);
    version = db.value("PRAGMA user_version").value_or(0);
    if (owner == 0 && version == 0 && db.value("PRAGMA schema_version") == 0) return;
    if (owner != application_id || version < 1) throw foreign_file(db.file());
    if (version > schema.version()) throw newer_file(db.file());
  });
  return static_cast<int>(version);
}

// An ordinary connection would roll back the journal of another program's unfinished write.
void refuse_foreign_journal(const fs::path& file, const Schema& schema) {
  if (size_or_zero(beside(file, "-journal")) == 0) return;
  try {
    Connection frozen(file, Mode::frozen);
    version_of(frozen, schema);
  } catch (const StorageFault& fault) {
    // Half-way through a write any file may look damaged.
    if (fault.cause() == StorageFault::Cause::foreign) throw;
  }
}

void check_pages(Connection& db) {
  if (size_or_zero(db.file()) > largest_checked) return;
  Query check(db, "PRAGMA quick_check(1)");
  if (!check.next() || check.text(0) != "ok") db.fail(SQLITE_CORRUPT);
}

// Earlier versions kept a write-ahead log. It can go only while no other program has the file open,
// and until then does no harm.
void end_log(Connection& db) {
  try {
    db.script("PRAGMA journal_mode = DELETE");
  } catch (const StorageFault& fault) {
    if (fault.cause() != StorageFault::Cause::busy) throw;
  }
}

// The caller holds the write lock, so the copy is of the very state that will be migrated.
void back_up(const fs::path& file, int version) {
  const fs::path backup = beside(file, ".v" + std::to_string(version) + ".backup");
  const fs::path draft = fs::path(backup) += ".part";
  std::error_code error;
  fs::remove(draft, error);
  try {
    Connection(file, Mode::existing).run("VACUUM INTO ?", draft.string());
    Connection copy(draft, Mode::existing);
    // VACUUM INTO does not wait for the disk, and a commit does.
    copy.script(("PRAGMA user_version = " + std::to_string(version)).c_str());
  } catch (...) {
    fs::remove(draft, error);
    throw;
  }
  fs::rename(draft, backup, error);
  if (error) throw diagnose(backup, error.value());
}

enum class Backup : std::uint8_t { make, skip };

void migrate(Connection& db, const Schema& schema, Backup backup) {
  // A migration may rebuild a table, and dropping the old one must not cascade.
  db.script("PRAGMA foreign_keys = OFF");
  db.write([&] {
    const int version = version_of(db, schema);  // again: another process may have been first
    if (version == schema.version()) return;
    if (version > 0 && backup == Backup::make) back_up(db.file(), version);
    for (const Migration& step : schema.migrations.subspan(static_cast<std::size_t>(version))) {
      db.script(step.script);
    }
    schema.derive(db);
    if (Query(db, "PRAGMA foreign_key_check").next()) db.fail(SQLITE_CORRUPT);
    // By this number SQLite notices other tables, as when another file is copied over this one.
    const std::int64_t layout = db.value("SELECT (random() & 0x3fffffff) + 1000").value_or(0);
    db.script(("PRAGMA application_id = " + std::to_string(application_id) +
               "; PRAGMA schema_version = " + std::to_string(layout) +
               "; PRAGMA user_version = " + std::to_string(schema.version()))
                  .c_str());
  });
  db.script("PRAGMA foreign_keys = ON");
}

bool is_cramped(const StorageFault& fault) {
  return fault.cause() == StorageFault::Cause::read_only ||
         fault.cause() == StorageFault::Cause::disk_full;
}

// For reading a file that can't be changed, or must not be.
std::unique_ptr<Connection> migrated_copy(Connection& old, const Schema& schema) {
  auto copy = std::make_unique<Connection>(old.file(), Mode::scratch);
  copy->copy_from(old);
  migrate(*copy, schema, Backup::skip);
  copy->script("PRAGMA query_only = ON");
  return copy;
}

void add_stand_ins(Connection& db, const Schema& schema, int version) {
  for (const Migration& step : schema.migrations.subspan(static_cast<std::size_t>(version))) {
    db.script(step.stand_ins);
  }
}

std::unique_ptr<Connection> open_shared(const fs::path& file, Access access, const Schema& schema,
                                        const LockWatch& watch) {
  refuse_foreign_journal(file, schema);
  auto db = std::make_unique<Connection>(file, Mode::create, watch);
  // Reading on could leave read-only log files, which outlast the user's chmod.
  const bool has_log = size_or_zero(beside(file, "-wal")) > 0;
  if (db->is_read_only() && (access == Access::write || !has_log)) throw read_only_file(file);

  db->allow_checkpoint(!has_log);
  // This lets SQLite read a file that is shorter than its header says.
  if (access == Access::salvage) db->script("PRAGMA writable_schema = ON");
  const int version = version_of(*db, schema);
  if (version == 0 && access != Access::write) return open_in_memory(schema);
  if (access == Access::salvage) {
    add_stand_ins(*db, schema, version);
    return db;
  }
  check_pages(*db);
  db->allow_checkpoint(true);
  try {
    if (version < schema.version()) migrate(*db, schema, Backup::make);
    if (access == Access::write || version < schema.version()) end_log(*db);
  } catch (const StorageFault& fault) {
    if (access == Access::write || !is_cramped(fault)) throw;
    return migrated_copy(*db, schema);
  }
  db->keep_watch(schema.version());
  return db;
}

// Opened in the ordinary way, a file of an earlier version would get a log beside it.
std::unique_ptr<Connection> open_copy(const fs::path& file, const Schema& schema) {
  const auto copy = [&](Mode mode) {
    Connection source(file, mode);
    source.allow_checkpoint(false);
    source.script("PRAGMA writable_schema = ON");
    if (version_of(source, schema) == 0) throw unrecognised_file(file);
    return migrated_copy(source, schema);
  };
  refuse_foreign_journal(file, schema);
  if (size_or_zero(beside(file, "-wal")) > 0) return copy(Mode::existing);
  Connection frozen(file, Mode::frozen);
  // This reads a file that is shorter than its header says: damaged, or being written.
  frozen.script("PRAGMA writable_schema = ON");
  return copy(version_of(frozen, schema) < schema.version() ? Mode::frozen : Mode::existing);
}

}  // namespace

std::unique_ptr<Connection> open_in_memory(const Schema& schema) {
  auto db = std::make_unique<Connection>(fs::path(), Mode::scratch);
  migrate(*db, schema, Backup::skip);
  return db;
}

std::unique_ptr<Connection> open(const fs::path& file, Access access, const Schema& schema,
                                 const LockWatch& watch) {
  std::error_code error;
  const fs::file_status status = fs::status(file, error);
  if (status.type() == fs::file_type::not_found && access != Access::copy) {
    if (access != Access::write) return open_in_memory(schema);
    error.clear();
    if (file.has_parent_path()) fs::create_directories(file.parent_path(), error);
  }
  if (error || fs::is_directory(status)) throw diagnose(file, error.value());
  // SQLite would take a device, or a file of one byte, for an empty database and write over it.
  const std::uintmax_t size = size_or_zero(file);
  if (fs::is_other(status) || (size > 0 && size < smallest_database)) throw unrecognised_file(file);
  if (access == Access::copy) return open_copy(file, schema);

  try {
    return open_shared(file, access, schema, watch);
  } catch (const StorageFault& fault) {
    // Where nothing can be written, and no log is waiting, the main file is all there is.
    if (access == Access::write || !is_cramped(fault) || size_or_zero(beside(file, "-wal")) > 0)
      throw;
    auto db = std::make_unique<Connection>(file, Mode::frozen);
    const int version = version_of(*db, schema);
    if (version == schema.version()) return db;
    if (access == Access::read) return migrated_copy(*db, schema);
    add_stand_ins(*db, schema, version);
    return db;
  }
}

}  // namespace tric::sql
