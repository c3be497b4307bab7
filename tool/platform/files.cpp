#include "tool/platform/files.hpp"

#include <fcntl.h>
#include <pwd.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <memory>
#include <system_error>
#include <utility>

#include "engine/text/error.hpp"
#include "engine/text/unicode.hpp"
#include "tool/platform/host.hpp"

namespace tric {
namespace {

namespace fs = std::filesystem;

Error unreadable(const fs::path& file, const Text& cause) {
  return Error(msg("can't read {0}: {1}", printable(file.string()), cause));
}

Error unwritable(const fs::path& file, int error_number) {
  return Error(msg("can't write {0}: {1}", printable(file.string()), system_cause(error_number)));
}

constexpr std::array<std::string_view, 3> side_suffixes{"-wal", "-shm", "-journal"};

fs::path& guarded_database() {
  static fs::path database;
  return database;
}

// Where a name leads, whether or not there is a file yet.
fs::path resolved(const fs::path& file) {
  std::error_code error;
  fs::path real = fs::weakly_canonical(fs::absolute(file, error), error);
  return error ? file : real;
}

bool is_file_of(const fs::path& database, const fs::path& file) {
  const auto is = [&, name = resolved(file)](const fs::path& own) {
    std::error_code error;
    return name == own || fs::equivalent(file, own, error);
  };
  const fs::path main = resolved(database);
  return is(main) || std::ranges::any_of(side_suffixes, [&](std::string_view suffix) {
           return is(fs::path(main) += suffix);
         });
}

bool is_database(const fs::path& file) {
  constexpr std::string_view mark = "SQLite format 3";
  std::string start(mark.size(), ' ');
  std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
  return start == mark;
}

bool is_guarded(const fs::path& file) {
  const fs::path& database = guarded_database();
  return !database.empty() && is_file_of(database, file);
}

void refuse_database(const fs::path& file, const fs::path& name) {
  if (!is_guarded(file)) return;
  throw Error(msg("{0} is a database in use, or one of its files; choose another file",
                  printable(name.string())));
}

std::string read_all(int descriptor, const fs::path& name, std::size_t limit) {
  const auto check_size = [&](std::size_t size) {
    if (size <= limit) return;
    throw unreadable(name, msg("the file is too large: the limit is {0} MB", limit / megabyte));
  };
  std::string bytes;
  struct stat facts {};
  if (fstat(descriptor, &facts) == 0 && S_ISREG(facts.st_mode)) {
    check_size(static_cast<std::size_t>(facts.st_size));
    bytes.reserve(static_cast<std::size_t>(facts.st_size));
  }
  std::array<char, 65'536> block;
  while (true) {
    const ssize_t count = read(descriptor, block.data(), block.size());
    if (count == 0) return bytes;
    if (count < 0 && errno == EINTR) continue;
    if (count < 0) throw unreadable(name, system_cause(errno));
    check_size(bytes.size() + static_cast<std::size_t>(count));
    bytes.append(block.data(), static_cast<std::size_t>(count));
  }
}

using OpenFile = std::shared_ptr<std::FILE>;

OpenFile checked_stream(std::FILE* stream, const fs::path& name) {
  if (stream == nullptr) throw unreadable(name, system_cause(errno));
  return {stream, std::fclose};
}

std::size_t read_piece(std::FILE* stream, std::string& piece, const fs::path& name) {
  piece.resize(16'384);
  piece.resize(std::fread(piece.data(), 1, piece.size(), stream));
  if (std::ferror(stream) != 0) throw unreadable(name, system_cause(errno));
  return piece.size();
}

fs::path path_variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

fs::path folder_of(const fs::path& file) {
  return file.has_parent_path() ? file.parent_path() : ".";
}

}  // namespace

Text system_cause(int error_number) {
  switch (error_number) {
    case ENOENT:
    case ENOTDIR: return msg("there is no such file or folder");
    case EACCES:
    case EPERM: return msg("permission is denied");
    case EROFS: return msg("the disk is read-only");
    case EISDIR: return msg("it is a folder");
    case ENOSPC:
    case EDQUOT:
    case EFBIG: return msg("the disk is full");
    default: return verbatim(std::generic_category().message(error_number));
  }
}

void guard_database(const fs::path& database) {
  guarded_database() = database;
  if (is_guarded("/dev/stderr")) {
    // Even the refusal must not be written there.
    const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    dup2(nowhere, STDERR_FILENO);
    close(nowhere);
    throw Error(verbatim("stderr"));
  }
  refuse_database("/dev/stdout", "stdout");
}

std::function<Pieces()> rereadable(const std::optional<fs::path>& file) {
  const fs::path name = file.value_or(standard_input_name);
  refuse_database(file.value_or("/dev/stdin"), name);
  const auto open = [name] { return checked_stream(std::fopen(name.c_str(), "rbe"), name); };
  if (std::error_code unknown; file && fs::is_regular_file(name, unknown)) {
    return [=] {
      return [name, stream = open(), piece = std::string()]() mutable -> std::string_view {
        read_piece(stream.get(), piece, name);
        return piece;
      };
    };
  }
  const OpenFile source = file ? open() : OpenFile(stdin, [](std::FILE*) {});
  return [name, source, copy = checked_stream(std::tmpfile(), name)] {
    std::rewind(copy.get());
    return [=, piece = std::string()]() mutable -> std::string_view {
      if (read_piece(copy.get(), piece, name) > 0) return piece;
      const std::size_t size = read_piece(source.get(), piece, name);
      if (std::fwrite(piece.data(), 1, size, copy.get()) < size || std::fflush(copy.get()) != 0) {
        throw unreadable(name, system_cause(errno));
      }
      return piece;
    };
  };
}

std::string read_file(const fs::path& file, std::size_t limit) {
  refuse_database(file, file);
  const struct Open {
    int descriptor;
    ~Open() {
      if (descriptor >= 0) close(descriptor);
    }
  } opened{open(file.c_str(), O_RDONLY | O_CLOEXEC)};
  if (opened.descriptor < 0) throw unreadable(file, system_cause(errno));
  return read_all(opened.descriptor, file, limit);
}

std::string read_standard_input(std::size_t limit) {
  refuse_database("/dev/stdin", standard_input_name);
  return read_all(STDIN_FILENO, standard_input_name, limit);
}

AtomicFile::AtomicFile(const fs::path& file) : name_(file), target_(file) {
  refuse_database(file, file);
  struct stat old {};
  const bool exists = stat(file.c_str(), &old) == 0;
  if (exists && (!S_ISREG(old.st_mode) || file == "/dev/stdout")) {
    descriptor_ = open(file.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC);
    if (descriptor_ < 0) fail();
    return;
  }
  if (exists && is_database(file)) {
    throw Error(msg("{0} is a database; choose another file", printable(file.string())));
  }
  if (exists && access(file.c_str(), W_OK) != 0) fail();
  std::error_code unresolved;
  if (fs::path real = fs::canonical(file, unresolved); !unresolved) target_ = std::move(real);

  if (access(folder_of(target_).c_str(), W_OK) != 0) fail();
  if (exists) mode_ = old.st_mode & 0777U;
}

AtomicFile::~AtomicFile() {
  if (descriptor_ >= 0) close(descriptor_);
  if (!draft_.empty()) unlink(draft_.c_str());
}

// Not before there is something to write, so that long work which is killed leaves nothing behind.
void AtomicFile::open_draft() {
  if (descriptor_ >= 0) return;
  static std::atomic<unsigned> drafts = 0;
  fs::path draft = folder_of(target_) /
                   (".tric-" + std::to_string(getpid()) + '-' + std::to_string(drafts++) + ".tmp");
  descriptor_ = open(draft.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, mode_.value_or(0666));
  if (descriptor_ < 0) fail();
  draft_ = std::move(draft);
  if (mode_) fchmod(descriptor_, *mode_);
}

void AtomicFile::fail() const { throw unwritable(name_, errno); }

void AtomicFile::write(std::string_view bytes) {
  open_draft();
  while (!bytes.empty()) {
    const ssize_t count = ::write(descriptor_, bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) fail();
    if (count > 0) bytes.remove_prefix(static_cast<std::size_t>(count));
  }
}

void AtomicFile::commit() {
  open_draft();
  if (draft_.empty()) return;
  if (fsync(descriptor_) != 0) fail();
  if (rename(draft_.c_str(), target_.c_str()) != 0) fail();
  draft_.clear();
  if (const int folder = open(folder_of(target_).c_str(), O_RDONLY | O_CLOEXEC); folder >= 0) {
    fsync(folder);
    close(folder);
  }
  host().file_changed(name_);
}

void write_file(const fs::path& file, std::string_view bytes) {
  AtomicFile out(file);
  out.write(bytes);
  out.commit();
}

fs::path home_folder() {
  fs::path home = path_variable("HOME");
  if (!home.empty()) return home;
  const passwd* user = getpwuid(getuid());
  return user == nullptr ? "." : user->pw_dir;
}

fs::path data_folder() {
  const fs::path chosen = path_variable("XDG_DATA_HOME");
  return (chosen.is_absolute() ? chosen : home_folder() / ".local" / "share") / "tric";
}

fs::path default_database() {
  fs::path chosen = path_variable("TRIC_DB");
  return chosen.empty() ? data_folder() / "matches.db" : chosen;
}

}  // namespace tric
