#include "storage/sql/connection.hpp"

#include <SQLiteCpp/Backup.h>
#include <SQLiteCpp/Column.h>
#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>
#include <sqlite3.h>

#include <cerrno>
#include <utility>

#include "engine/solver/parallel.hpp"
#include "storage/sql/faults.hpp"

namespace tric::sql {
namespace {

constexpr std::chrono::milliseconds noticeable_wait(200);
constexpr std::chrono::seconds longest_wait(30);
constexpr std::chrono::seconds last_wait(1);  // long enough for another's commit

// Always a URI, so that a file may be called ":memory:" or "file:x".
std::string address_of(const std::filesystem::path& file, Connection::Mode mode) {
  if (mode == Connection::Mode::scratch) return "";
  std::string address = file.is_absolute() ? "file://" : "file:./";
  for (const char c : file.generic_string()) {
    if (c == '%' || c == '?' || c == '#') {
      address += c == '%' ? "%25" : c == '?' ? "%3F" : "%23";
    } else {
      address += c;
    }
  }
  return mode == Connection::Mode::frozen ? address + "?immutable=1" : address;
}

int flags_of(Connection::Mode mode) {
  // A connection serves one thread at a time, as its statements already demand.
  constexpr int always = SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX;
  if (mode == Connection::Mode::frozen) return always | SQLITE_OPEN_READONLY;
  const int create = mode == Connection::Mode::existing ? 0 : SQLITE_OPEN_CREATE;
  return always | SQLITE_OPEN_READWRITE | create;
}

}  // namespace

SQLite::Statement& Query::prepare(Connection& connection, std::string_view text) {
  auto found = connection.statements_.find(text);
  if (found != connection.statements_.end()) return *found->second;
  try {
    auto statement = std::make_unique<SQLite::Statement>(*connection.database_, std::string(text));
    connection.end_wait();
    return *connection.statements_.emplace(text, std::move(statement)).first->second;
  } catch (const SQLite::Exception& error) {
    connection.fail(error.getErrorCode());
  }
}

Query::~Query() { statement_.tryReset(); }

void Query::bind(std::nullopt_t) { statement_.bind(++bound_); }
void Query::bind(double value) { statement_.bind(++bound_, value); }
void Query::bind(std::string_view value) { statement_.bind(++bound_, std::string(value)); }
void Query::bind_integer(std::int64_t value) { statement_.bind(++bound_, value); }

bool Query::next() {
  give_way();
  const int code = statement_.tryExecuteStep();
  if (code != SQLITE_ROW && code != SQLITE_DONE) connection_.fail(code);
  connection_.end_wait();
  return code == SQLITE_ROW;
}

bool Query::is_null(int column) const { return statement_.isColumnNull(column); }
std::int64_t Query::wide(int column) const { return statement_.getColumn(column).getInt64(); }
double Query::real(int column) const { return statement_.getColumn(column).getDouble(); }
std::string Query::text(int column) const { return statement_.getColumn(column).getString(); }

Connection::Connection(std::filesystem::path file, Mode mode, LockWatch watch)
    : file_(std::move(file)), watch_(std::move(watch)) {
  try {
    database_ = std::make_unique<SQLite::Database>(address_of(file_, mode), flags_of(mode));
  } catch (const SQLite::Exception& error) {
    throw diagnose(file_, error.getErrorCode(), errno, error.what());
  }
  const auto on_busy = [](void* self, int tries) {
    return static_cast<Connection*>(self)->wait_for_lock(tries) ? 1 : 0;
  };
  sqlite3_busy_handler(database_->getHandle(), on_busy, this);
  sqlite3_db_config(database_->getHandle(), SQLITE_DBCONFIG_ENABLE_FKEY, 1, nullptr);
}

Connection::~Connection() = default;

// SQLite's own handler backs off to 100 ms, and so loses every race with a writer that commits
// thousands of moves a second.
bool Connection::wait_for_lock(int tries) {
  const auto now = std::chrono::steady_clock::now();
  if (tries == 0) wait_began_ = now;
  if (now - wait_began_ >= (watch_.stop.stop_requested() ? last_wait : longest_wait)) return false;
  if (watch_.report && now - wait_began_ >= noticeable_wait &&
      !std::exchange(wait_reported_, true)) {
    watch_.report(true);
  }
  sqlite3_sleep(1);
  return true;
}

void Connection::end_wait() {
  if (std::exchange(wait_reported_, false)) watch_.report(false);
}

bool Connection::has_moved() const {
  int moved = 0;
  sqlite3_file_control(database_->getHandle(), "main", SQLITE_FCNTL_HAS_MOVED, &moved);
  return version_ && moved != 0;
}

// A copy made over the file needs nothing more, unless it has to be migrated.
bool Connection::is_gone() {
  return has_moved() || (version_ && value("PRAGMA user_version") < version_);
}

void Connection::copy_from(Connection& source) {
  try {
    SQLite::Backup copy(*database_, *source.database_);
    if (const int code = copy.executeStep(); code != SQLITE_DONE) source.fail(code);
  } catch (const SQLite::Exception& error) {
    source.fail(error.getErrorCode());
  }
}

bool Connection::is_read_only() const {
  return sqlite3_db_readonly(database_->getHandle(), "main") == 1;
}

void Connection::allow_checkpoint(bool allow) {
  sqlite3_db_config(database_->getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, allow ? 0 : 1,
                    nullptr);
}

void Connection::script(const char* statements) {
  const int code = database_->tryExec(statements);
  if (code != SQLITE_OK) fail(code);
  end_wait();
}

int Connection::changes() const { return database_->getChanges(); }
std::int64_t Connection::last_id() const { return database_->getLastInsertRowid(); }
bool Connection::in_transaction() const {
  return sqlite3_get_autocommit(database_->getHandle()) == 0;
}

void Connection::transact(const char* begin, const char* commit, const char* undo,
                          const std::function<void()>& work) {
  run(begin);
  try {
    work();
    run(commit);
  } catch (...) {
    // After some faults SQLite has already rolled back, and this fails harmlessly.
    database_->tryExec(undo);
    throw;
  }
}

void Connection::read(const std::function<void()>& work) {
  if (in_transaction()) return work();
  transact("BEGIN", "COMMIT", "ROLLBACK", work);
}

void Connection::write(const std::function<void()>& work) {
  if (has_moved()) throw gone_file(file_);
  if (damaged_) throw damaged_file(file_);
  if (in_transaction()) {
    return transact("SAVEPOINT part", "RELEASE part", "ROLLBACK TO part; RELEASE part", work);
  }
  // SQLite trusts its cache while the file's count of changes stands, and a copy made over the file
  // can have the same count.
  sqlite3_db_release_memory(database_->getHandle());
  // Taking the lock first means that what `work` reads can't change before it writes.
  transact("BEGIN IMMEDIATE", "COMMIT", "ROLLBACK", [&] {
    if (is_gone()) throw gone_file(file_);
    if (version_ && value("PRAGMA user_version") != version_) throw newer_file(file_);
    work();
  });
  ++commits_;
}

void Connection::fail(int code) {
  const int last_errno = errno;
  const int reported = sqlite3_system_errno(database_->getHandle());
  const std::string detail = database_->getErrorMsg();
  end_wait();
  if (has_moved()) throw gone_file(file_);
  const auto fault = [&] {
    return diagnose(file_, code, reported != 0 ? reported : last_errno, detail);
  };
  damaged_ = damaged_ || fault().cause() == StorageFault::Cause::damaged;
  throw fault();
}

}  // namespace tric::sql
