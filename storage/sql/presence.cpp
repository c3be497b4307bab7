#include "storage/sql/presence.hpp"

#include <sys/stat.h>

#include "storage/sql/connection.hpp"

namespace tric::sql {

std::filesystem::path beside(const std::filesystem::path& file, std::string_view suffix) {
  std::error_code error;
  // SQLite follows a symbolic link before it adds its suffixes.
  std::filesystem::path real = std::filesystem::canonical(file, error);
  if (error) real = file;
  return real += suffix;
}

void remove_orphaned_side_files(const std::filesystem::path& file) {
  std::error_code error;
  // In this order, the side files of a database that another process is making are never taken.
  const bool left = std::filesystem::exists(beside(file, "-shm"), error);
  if (!left || std::filesystem::exists(file, error) || error) return;
  for (const char* suffix : {"-shm", "-wal"}) std::filesystem::remove(beside(file, suffix), error);
}

std::optional<Presence::FileId> Presence::Known::id_now() const {
  struct stat facts {};
  if (stat(name.c_str(), &facts) != 0) return std::nullopt;
  return FileId{facts.st_dev, facts.st_ino};
}

Presence::Presence(const std::filesystem::path& file)
    : named_{file},
      main_{beside(file, "")},
      log_{beside(file, "-wal")},
      index_{beside(file, "-shm")} {
  is_gone();
}

bool Presence::is_gone() {
  if (gone_) return true;
  for (Known* known : {&named_, &main_, &log_, &index_}) {
    const std::optional<FileId> now = known->id_now();
    if (!known->id) known->id = now;  // the side files may come with the first write
    gone_ = gone_ || known->id != now;
  }
  gone_ = gone_ || is_overwritten();
  return gone_;
}

// A copy made over the file keeps its inode. Our own checkpoints and those of other connections
// change it too, but they only ever move its stamp forward.
bool Presence::is_overwritten() {
  if (overwritten_) return true;
  struct stat facts {};
  if (stat(main_.name.c_str(), &facts) != 0) return false;
  const FileState state{facts.st_size, facts.st_ctim.tv_sec, facts.st_ctim.tv_nsec};
  if (state == state_) return false;
  Stamp now;
  try {
    Connection frozen(main_.name, Connection::Mode::frozen);
    // During a checkpoint the file may be shorter than its header says.
    frozen.script("PRAGMA writable_schema = ON");
    if (Query row(frozen, "SELECT origin, writes FROM stamp"); row.next()) {
      now = {row.wide(0), row.wide(1)};
    }
  } catch (const StorageFault& fault) {
    if (fault.cause() != StorageFault::Cause::damaged) return false;
  }
  overwritten_ = stamp_.origin != 0 && (now.origin != stamp_.origin || now.writes < stamp_.writes);
  state_ = state;
  stamp_ = now;
  return overwritten_;
}

bool Presence::log_fits() {
  const std::optional<FileId> log = log_.id_now();
  return main_.id_now() == main_.id && (!log || log == log_.id) && !is_overwritten();
}

void Presence::remove_side_files() const {
  for (const Known* known : {&index_, &log_}) {
    std::error_code error;
    if (known->id_now() == known->id) std::filesystem::remove(known->name, error);
  }
}

}  // namespace tric::sql
