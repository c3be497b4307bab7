#include "storage/database.hpp"

#include <utility>

#include "storage/sql/opening.hpp"
#include "storage/tables/schema.hpp"

namespace tric {

Database::Database(const std::filesystem::path& file, Access access)
    : Database(sql::open(file, access, tables::migrations())) {}

Database::Database(std::unique_ptr<sql::Connection> connection)
    : connection_(std::move(connection)) {}

Database Database::in_memory() { return Database(sql::open_in_memory(tables::migrations())); }

Database::Database(Database&& other) noexcept = default;
Database& Database::operator=(Database&& other) noexcept = default;
Database::~Database() = default;

const std::filesystem::path& Database::file() const { return connection_->file(); }

std::int64_t Database::change_stamp() {
  // SQLite's number rises only with the commits of others.
  return connection_->value("PRAGMA data_version").value_or(0) + connection_->commits();
}

void Database::atomically(const std::function<void()>& work) { connection_->write(work); }

std::optional<std::string> Database::setting(std::string_view key) {
  sql::Query row(*connection_, "SELECT value FROM settings WHERE key = ?", key);
  if (!row.next()) return std::nullopt;
  return row.text(0);
}

void Database::set_setting(std::string_view key, std::string_view value) {
  connection_->write([&] { connection_->run("REPLACE INTO settings VALUES (?, ?)", key, value); });
}

}  // namespace tric
