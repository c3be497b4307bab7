#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "storage/database.hpp"

namespace tric {

// The window's database. If the file can't be written, the window still works: on what can be read
// of it, or else on an empty database in memory.
class Library {
 public:
  // An empty path gives a database in memory.
  explicit Library(const std::filesystem::path& file);

  Database& db() { return db_; }
  // Why nothing can be saved.
  const std::optional<Text>& fault() const { return fault_; }

  // A setting is not worth an error: these two pass over any fault.
  std::string setting(std::string_view key);
  void set_setting(std::string_view key, std::string_view value);

 private:
  std::optional<Text> fault_;
  Database db_;
};

}  // namespace tric
