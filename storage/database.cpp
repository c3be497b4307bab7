#include "storage/database.hpp"

#include <utility>

#include "storage/sql/opening.hpp"
#include "storage/tables/schema.hpp"

namespace tric {

Database::Database(const std::filesystem::path& file, Access access, const LockWatch& watch)
    : file_(file), connection_(sql::open(file, access, tables::schema(), watch)) {}

Database::Database(std::unique_ptr<sql::Connection> connection)
    : connection_(std::move(connection)) {}

Database Database::in_memory() { return Database(sql::open_in_memory(tables::schema())); }

Database::Database(Database&& other) noexcept = default;
Database& Database::operator=(Database&& other) noexcept = default;
Database::~Database() = default;

bool Database::is_gone() { return connection_->is_gone(); }

std::int64_t Database::change_stamp() {
  // SQLite's number rises only with the commits of others.
  return connection_->value("PRAGMA data_version").value_or(0) + connection_->commits();
}

void Database::atomically(const std::function<void()>& work) { connection().write(work); }

void Database::copy_to(const std::filesystem::path& file) {
  // The migrated copy of an earlier version is guarded against all writing, even to another file.
  const bool guarded = connection().value("PRAGMA query_only") == 1;
  connection().script("PRAGMA query_only = OFF");
  connection().run("VACUUM INTO ?", std::filesystem::absolute(file).string());
  if (guarded) connection().script("PRAGMA query_only = ON");
}

std::optional<std::string> Database::setting(std::string_view key) {
  sql::Query row(connection(), "SELECT value FROM settings WHERE key = ?", key);
  if (!row.next()) return std::nullopt;
  return row.text(0);
}

void Database::set_setting(std::string_view key, std::string_view value) {
  connection().write([&] { connection().run("REPLACE INTO settings VALUES (?, ?)", key, value); });
}

}  // namespace tric
