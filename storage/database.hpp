#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "storage/errors.hpp"
#include "storage/lock_watch.hpp"

namespace tric {

namespace sql {
class Connection;
}

// An open database, for one thread at a time: another thread opens its own on the same file.
// Each call in storage/ is one committed transaction, or throws Error and changes nothing.
class Database {
 public:
  enum class Access : std::uint8_t {
    write,    // makes the file and its folder if need be
    read,     // works in a read-only folder too; a missing file reads as an empty database
    salvage,  // as `read`, and gives what can still be read from a damaged file
    copy,     // a private copy of a file that must exist, and is not even migrated
  };

  explicit Database(const std::filesystem::path& file, Access access = Access::write,
                    const LockWatch& watch = {});
  static Database in_memory();
  Database(Database&& other) noexcept;
  Database& operator=(Database&& other) noexcept;
  ~Database();

  const std::filesystem::path& file() const { return file_; }  // empty if in memory
  // Whether the file has been deleted, moved or replaced. Every write then fails.
  bool is_gone();
  // Changes whenever anyone has written, here or in another process. Cheap enough for every frame.
  std::int64_t change_stamp();
  // Makes all the calls in `work` one transaction.
  void atomically(const std::function<void()>& work);
  // Writes all that it holds to `file`, which must not exist.
  void copy_to(const std::filesystem::path& file);

  std::optional<std::string> setting(std::string_view key);
  void set_setting(std::string_view key, std::string_view value);

  sql::Connection& connection() { return *connection_; }  // for storage/ itself

 private:
  explicit Database(std::unique_ptr<sql::Connection> connection);

  std::filesystem::path file_;
  std::unique_ptr<sql::Connection> connection_;
};

}  // namespace tric
