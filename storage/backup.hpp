#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <stop_token>

#include "storage/database.hpp"

// A backup is a database: one file with all that a user has made.
namespace tric {

// Writes all of `database`, and whatever `add` stores on top, to `file`, whole or not at all. Of a
// database that can't be read whole it saves what it can, to a new file only, and gives the cause.
std::optional<Text> save_backup(const std::filesystem::path& database,
                                const std::filesystem::path& file,
                                const std::function<void(Database&)>& add = {});
Text partly_saved(const std::filesystem::path& file, const Text& cause);

// What loading one has brought.
struct Loaded {
  int matches = 0;   // new here, or no longer deleted
  int extended = 0;  // here already, but with fewer moves, branches or notes
  int known = 0;
  int damaged = 0;       // left out
  bool in_part = false;  // the file is so damaged that only its records were tried
};

// Adds to `db` whatever it lacks of the database in `file`, of any version, which stays as it is.
// Nothing here is removed or counted twice, so a load that was cut short can be made again.
Loaded load_backup(Database& db, const std::filesystem::path& file,
                   const std::stop_token& stop = {});
Text tell(const Loaded& loaded);

// Whether a backup would hold more than settings.
bool holds_anything_made(Database& db);

}  // namespace tric
