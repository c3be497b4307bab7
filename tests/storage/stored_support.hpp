#pragma once

#include <SQLiteCpp/SQLiteCpp.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <sstream>
#include <string>

#include "storage/match_keeping.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/random_match.hpp"

namespace tric::test {

// A whole match between the human Siân and two computer players.
inline Record played_record(std::uint64_t seed, int rounds = 3) {
  return {.players = {{{{"human", "Siân"}, {"novice", "Gwen"}, {"expert", "Huw"}}}},
          .seed = seed,
          .history = random_history(seed, rounds)};
}

// The first such match, from that seed on, that exactly these seats win.
inline Record record_won_by(SeatSet winners, std::uint64_t seed = 0) {
  while (played_record(seed).history.end().winners() != winners) ++seed;
  return played_record(seed);
}

inline Record first_steps(Record record, int steps) {
  record.history = record.history.prefix(steps);
  return record;
}

// Without the date that the database gives to a record that has none.
inline Record undated(Record record) {
  record.date.reset();
  return record;
}

inline std::string undated(const std::string& records) {
  std::string kept;
  std::istringstream lines(records);
  for (std::string line; std::getline(lines, line);) {
    if (!line.starts_with("date ")) kept += line + '\n';
  }
  return kept;
}

inline Record stored_record(Database& db, MatchId id) { return undated(load_match(db, id).record); }

// As a window does with a record that it has opened as `opened`, and changed.
inline WholeMatch store_opened(Database& db, const Record& opened, const Record& changed) {
  const WholeMatch base{.record = opened, .imported = true};
  WholeMatch mine = base;
  mine.revise(changed);
  store(db, base, mine);
  return mine;
}

// As if its players had chosen to see all hands.
inline void store_with_open_hands(Database& db, const Record& record) {
  const WholeMatch base{.record = record, .imported = true, .open_hands = true};
  WholeMatch stored = base;
  store(db, base, stored);
}

// Asks as a curious user would, past tric's own code.
inline std::string ask_sql(const std::filesystem::path& file, const std::string& query) {
  SQLite::Database db(file, SQLite::OPEN_READWRITE, 10'000);
  return db.execAndGet(query).getString();
}

inline void run_sql(const std::filesystem::path& file, const std::string& script) {
  SQLite::Database(file, SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE, 10'000).exec(script);
}

inline std::map<std::string, std::string> folder_contents(const std::filesystem::path& folder) {
  std::map<std::string, std::string> files;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    files[entry.path().filename().string()] = file_contents(entry.path());
  }
  return files;
}

inline std::optional<StorageFault::Cause> cause_of(const std::function<void()>& work) {
  try {
    work();
  } catch (const StorageFault& fault) {
    return fault.cause();
  }
  return std::nullopt;
}

// Starts another process, whose exit status is what `work` gives, or 99 if it throws.
inline pid_t start_process(const std::function<int()>& work) {
  const pid_t child = fork();
  if (child != 0) return child;
  try {
    _exit(work());
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    _exit(99);
  }
}

// Its exit status, or minus the signal that ended it.
inline int wait_for_process(pid_t child) {
  int status = 0;
  waitpid(child, &status, 0);
  return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

// Permissions don't bind root, so a process that tests them first becomes nobody.
inline void give_up_root() {
  if (geteuid() == 0 && (setgid(65534) != 0 || setuid(65534) != 0)) _exit(98);
}

// While this lasts, no file can grow past `bytes`: a full disk that needs no privileges.
class FileSizeLimit {
 public:
  explicit FileSizeLimit(rlim_t bytes) : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
    getrlimit(RLIMIT_FSIZE, &before_);
    const rlimit limit{bytes, before_.rlim_max};
    setrlimit(RLIMIT_FSIZE, &limit);
  }
  FileSizeLimit(const FileSizeLimit&) = delete;
  FileSizeLimit& operator=(const FileSizeLimit&) = delete;
  ~FileSizeLimit() {
    setrlimit(RLIMIT_FSIZE, &before_);
    std::signal(SIGXFSZ, handler_);
  }

 private:
  void (*handler_)(int);
  rlimit before_{};
};

// Takes write permission from a folder for as long as this lasts.
class ReadOnlyFolder {
 public:
  explicit ReadOnlyFolder(std::filesystem::path folder) : folder_(std::move(folder)) {
    std::filesystem::permissions(folder_, static_cast<std::filesystem::perms>(0555));
  }
  ReadOnlyFolder(const ReadOnlyFolder&) = delete;
  ReadOnlyFolder& operator=(const ReadOnlyFolder&) = delete;
  ~ReadOnlyFolder() {
    std::error_code error;
    std::filesystem::permissions(folder_, std::filesystem::perms::owner_all, error);
  }

 private:
  std::filesystem::path folder_;
};

}  // namespace tric::test
