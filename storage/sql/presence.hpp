#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string_view>

namespace tric::sql {

// A file beside the database: "-wal" gives "matches.db-wal".
std::filesystem::path beside(const std::filesystem::path& file, std::string_view suffix);

// Removes the side files that a deleted database has left. While a program still has that one open,
// SQLite would take them for those of a new database of the same name.
void remove_orphaned_side_files(const std::filesystem::path& file);

// Notices when the name of an open database no longer leads to it. SQLite does not: it goes on
// committing to a log that nobody will read, or that will be applied to another file.
class Presence {
 public:
  explicit Presence(const std::filesystem::path& file);

  // Once it has been, it stays so.
  bool is_gone();
  // Whether the log belongs to the file that has the name now, and may be moved into it.
  bool log_fits();
  // Removes the side files that were ours. Call it once SQLite has closed them.
  void remove_side_files() const;

 private:
  using FileId = std::array<std::uint64_t, 2>;    // device and inode
  using FileState = std::array<std::int64_t, 3>;  // size, and the time of the last change
  struct Known {
    std::filesystem::path name;
    std::optional<FileId> id;

    std::optional<FileId> id_now() const;
  };
  // The row of the table `stamp`.
  struct Stamp {
    std::int64_t origin = 0;
    std::int64_t writes = 0;
  };

  bool is_overwritten();

  Known named_;  // may be a symbolic link
  Known main_;
  Known log_;
  Known index_;
  FileState state_{};
  Stamp stamp_;
  bool overwritten_ = false;
  bool gone_ = false;
};

}  // namespace tric::sql
