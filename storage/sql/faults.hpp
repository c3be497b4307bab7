#pragma once

#include <filesystem>
#include <string_view>

#include "storage/errors.hpp"

namespace tric::sql {

// The cause behind one of SQLite's result codes. `detail` is SQLite's own message.
StorageFault diagnose(const std::filesystem::path& file, int code, int error_number,
                      std::string_view detail);
// The cause behind an errno value.
StorageFault diagnose(const std::filesystem::path& file, int error_number);

StorageFault damaged_file(const std::filesystem::path& file);
StorageFault unrecognised_file(const std::filesystem::path& file);
StorageFault foreign_file(const std::filesystem::path& file);
StorageFault gone_file(const std::filesystem::path& file);
StorageFault newer_file(const std::filesystem::path& file);
StorageFault read_only_file(const std::filesystem::path& file);

}  // namespace tric::sql
