#pragma once

#include <filesystem>
#include <memory>
#include <span>

#include "storage/database.hpp"
#include "storage/sql/connection.hpp"

namespace tric::sql {

inline constexpr int application_id = 0x74726963;  // "tric"

// The scripts that lead from each version to the next. The first makes version 1 from nothing.
using Migrations = std::span<const char* const>;

// Makes sure that the file is ours before anything is written to it, and brings it to the last
// version. An older one is first copied to FILE.vN.backup.
std::unique_ptr<Connection> open(const std::filesystem::path& file, Database::Access access,
                                 Migrations migrations);
std::unique_ptr<Connection> open_in_memory(Migrations migrations);

}  // namespace tric::sql
