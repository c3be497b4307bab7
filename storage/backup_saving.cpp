#include <cerrno>
#include <system_error>

#include "storage/backup.hpp"
#include "storage/sql/faults.hpp"
#include "storage/sql/opening.hpp"
#include "storage/transfer.hpp"

namespace tric {
namespace {

namespace fs = std::filesystem;

std::optional<Text> copy_what_can_be_read(const fs::path& database, const fs::path& draft) {
  try {
    Database(database, Database::Access::read).copy_to(draft);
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

}  // namespace

std::optional<Text> save_backup(const fs::path& database, const fs::path& file,
                                const std::function<void(Database&)>& add) {
  const fs::path draft = fs::path(file) += '.' + fresh_key();
  std::error_code error;
  if (fs::weakly_canonical(database, error) == fs::weakly_canonical(file, error) ||
      fs::equivalent(database, file, error)) {
    throw Error(
        msg("{0} is a database in use, or one of its files; choose another file", file.string()));
  }
  try {
    if (!fs::is_directory(fs::absolute(file).parent_path(), error))
      throw sql::diagnose(file, ENOENT);
    std::optional<Text> fault = copy_what_can_be_read(database, draft);
    if (fault) refuse_partial_copy(file);
    {
      Database copy(draft);
      if (add) add(copy);
      // Copying does not wait for the disk, and a commit does.
      copy.connection().script(
          ("PRAGMA application_id = " + std::to_string(sql::application_id)).c_str());
    }
    fs::rename(draft, file, error);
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
