#pragma once

#include <chrono>
#include <concepts>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "storage/errors.hpp"
#include "storage/lock_watch.hpp"

namespace SQLite {
class Database;
class Statement;
}  // namespace SQLite

namespace tric::sql {

class Connection;

// One run of a prepared statement. Columns count from 0.
class Query {
 public:
  template <typename... Values>
  Query(Connection& connection, std::string_view text, const Values&... values)
      : Query(connection, prepare(connection, text)) {
    (bind(values), ...);
  }
  Query(const Query&) = delete;
  Query& operator=(const Query&) = delete;
  ~Query();

  // Each fills the next parameter.
  void bind(std::nullopt_t);
  void bind(double value);
  void bind(std::string_view value);
  template <std::integral Integer>
  void bind(Integer value) {
    bind_integer(static_cast<std::int64_t>(value));
  }
  template <typename T>
  void bind(const std::optional<T>& value) {
    value ? bind(*value) : bind(std::nullopt);
  }

  bool next();  // moves to the next row, if there is one
  bool is_null(int column) const;
  std::int64_t wide(int column) const;
  int number(int column) const { return static_cast<int>(wide(column)); }
  bool flag(int column) const { return wide(column) != 0; }
  double real(int column) const;
  std::string text(int column) const;

 private:
  Query(Connection& connection, SQLite::Statement& statement)
      : connection_(connection), statement_(statement) {}
  static SQLite::Statement& prepare(Connection& connection, std::string_view text);
  void bind_integer(std::int64_t value);

  Connection& connection_;
  SQLite::Statement& statement_;
  int bound_ = 0;
};

// SQLite with each statement prepared once, and each of its errors turned into a StorageFault.
class Connection {
 public:
  // `frozen` reads the main file as it lies, with no locks and no files beside it.
  // `scratch` is a private database that ends with the connection: `file` only names it in faults.
  enum class Mode : std::uint8_t { create, existing, frozen, scratch };

  Connection(std::filesystem::path file, Mode mode, LockWatch watch = {});
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  ~Connection();

  const std::filesystem::path& file() const { return file_; }
  bool is_read_only() const;
  // Whether closing may move the pages of a write-ahead log, which tric 1.1 kept, into the file.
  void allow_checkpoint(bool allow);
  // From now on a write is refused once another program has changed the schema's version, or has
  // deleted, moved or replaced the file.
  void keep_watch(int version) { version_ = version; }
  bool is_gone();
  // Replaces all that this database holds.
  void copy_from(Connection& source);

  void script(const char* statements);
  // Runs a statement to its end, and gives the number of rows that it changed.
  template <typename... Values>
  int run(std::string_view text, const Values&... values) {
    Query query(*this, text, values...);
    while (query.next()) {
    }
    return changes();
  }
  // The first column of the first row, unless there is none or it is null.
  template <typename... Values>
  std::optional<std::int64_t> value(std::string_view text, const Values&... values) {
    Query query(*this, text, values...);
    if (!query.next() || query.is_null(0)) return std::nullopt;
    return query.wide(0);
  }
  std::int64_t last_id() const;

  // `work` sees one state of the database. All may be nested inside a write.
  void read(const std::function<void()>& work);
  // Returns once the disk has it.
  void write(const std::function<void()>& work);
  std::int64_t commits() const { return commits_; }

  // Throws the fault for one of SQLite's result codes.
  [[noreturn]] void fail(int code);

 private:
  friend class Query;

  bool wait_for_lock(int tries);
  void end_wait();
  int changes() const;
  bool in_transaction() const;
  bool has_moved() const;
  void transact(const char* begin, const char* commit, const char* undo,
                const std::function<void()>& work);

  std::filesystem::path file_;
  LockWatch watch_;
  std::chrono::steady_clock::time_point wait_began_;
  bool wait_reported_ = false;
  std::unique_ptr<SQLite::Database> database_;
  std::map<std::string, std::unique_ptr<SQLite::Statement>, std::less<>> statements_;
  std::optional<int> version_;
  std::int64_t commits_ = 0;
  bool damaged_ = false;
};

}  // namespace tric::sql
