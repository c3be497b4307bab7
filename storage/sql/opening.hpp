#pragma once

#include <filesystem>
#include <memory>
#include <span>

#include "storage/database.hpp"
#include "storage/sql/connection.hpp"

namespace tric::sql {

inline constexpr int application_id = 0x74726963;  // "tric"

struct Migration {
  const char* script;  // leads from the version before; the first makes version 1 from nothing
  // Temporary tables and views that let the matches be read from the version before, in a file too
  // damaged to migrate.
  const char* stand_ins = "";
};

struct Schema {
  std::span<const Migration> migrations;
  void (*derive)(Connection&);  // after the scripts: works out again what follows from other rows

  int version() const { return static_cast<int>(migrations.size()); }
};

// Makes sure that the file is ours before anything is written to it, and brings it to the last
// version. An older one is first copied to FILE.vN.backup.
std::unique_ptr<Connection> open(const std::filesystem::path& file, Database::Access access,
                                 const Schema& schema, const LockWatch& watch = {});
std::unique_ptr<Connection> open_in_memory(const Schema& schema);

}  // namespace tric::sql
