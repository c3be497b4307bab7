#include "storage/sql/faults.hpp"

#include <sqlite3.h>

#include <cerrno>
#include <system_error>

namespace tric::sql {
namespace {

using Cause = StorageFault::Cause;

StorageFault fault_in(const std::filesystem::path& file, Cause cause, const Text& text) {
  return {cause, joined({verbatim(file.string()), text}, ": ")};
}

StorageFault full_disk(const std::filesystem::path& file) {
  return fault_in(file, Cause::disk_full, msg("the disk is full, so nothing more can be saved"));
}

StorageFault other_fault(const std::filesystem::path& file, std::string_view detail) {
  return fault_in(file, Cause::other, msg("the database can't be used ({0})", detail));
}

bool means_full(int error_number) {
  return error_number == ENOSPC || error_number == EDQUOT || error_number == EFBIG;
}

// SQLite does not always keep the errno of a failed write.
bool has_no_room(const std::filesystem::path& file) {
  std::error_code error;
  const std::filesystem::space_info room = std::filesystem::space(file, error);
  return !error && room.capacity > 0 && room.available < 65'536;
}

}  // namespace

StorageFault damaged_file(const std::filesystem::path& file) {
  return fault_in(file, Cause::damaged, msg("the database is damaged"));
}

StorageFault unrecognised_file(const std::filesystem::path& file) {
  return fault_in(file, Cause::damaged, msg("this is not a database, or its start is damaged"));
}

StorageFault foreign_file(const std::filesystem::path& file) {
  return fault_in(file, Cause::foreign,
                  msg("this is another program's database; choose another file with --db"));
}

StorageFault gone_file(const std::filesystem::path& file) {
  return fault_in(file, Cause::gone, msg("the database has been deleted, moved or replaced"));
}

StorageFault newer_file(const std::filesystem::path& file) {
  return fault_in(file, Cause::newer,
                  msg("this database is from a newer version of tric; update tric to use it"));
}

StorageFault read_only_file(const std::filesystem::path& file) {
  return fault_in(file, Cause::read_only,
                  msg("the database or its folder is read-only, so nothing can be saved"));
}

StorageFault diagnose(const std::filesystem::path& file, int error_number) {
  if (means_full(error_number)) return full_disk(file);
  std::error_code error;
  if (std::filesystem::is_directory(file, error)) {
    return fault_in(file, Cause::other, msg("this is a folder, not a database"));
  }
  if (error_number == EACCES || error_number == EROFS || error_number == EPERM) {
    return read_only_file(file);
  }
  return other_fault(file, std::generic_category().message(error_number));
}

StorageFault diagnose(const std::filesystem::path& file, int code, int error_number,
                      std::string_view detail) {
  switch (code & 0xff) {
    case SQLITE_FULL: return full_disk(file);
    case SQLITE_READONLY: return read_only_file(file);
    case SQLITE_CORRUPT: return damaged_file(file);
    case SQLITE_NOTADB: return unrecognised_file(file);
    case SQLITE_CANTOPEN:
      // Where SQLite may not make a file it tries to read one, and reports that there is none.
      return diagnose(file, error_number == ENOENT ? EACCES : error_number);
    case SQLITE_BUSY:
      return fault_in(file, Cause::busy,
                      msg("another program is keeping the database locked; try again later"));
    case SQLITE_IOERR:
      if (means_full(error_number) || has_no_room(file)) return full_disk(file);
      return other_fault(file, detail);
    default:
      // The statements are fixed and the version is checked, so the schema itself has been hurt.
      return detail.starts_with("no such ") ? damaged_file(file) : other_fault(file, detail);
  }
}

}  // namespace tric::sql
