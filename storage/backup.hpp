#pragma once

#include <filesystem>
#include <stop_token>

#include "storage/database.hpp"

// A backup is a database: one file with all that a user has made.
namespace tric {

// What loading one has brought.
struct Loaded {
  int matches = 0;   // new here, or no longer deleted
  int extended = 0;  // here already, but with fewer moves, branches or notes
  int known = 0;
  int damaged = 0;  // left out
};

// Adds to `db` whatever it lacks of the database in `file`, of any version, which stays as it is.
// Nothing here is removed or counted twice, so a load that was cut short can be made again.
Loaded load_backup(Database& db, const std::filesystem::path& file,
                   const std::stop_token& stop = {});
Text tell(const Loaded& loaded);

}  // namespace tric
