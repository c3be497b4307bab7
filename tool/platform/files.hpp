#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "engine/notation/encoding.hpp"
#include "engine/notation/limits.hpp"
#include "engine/text/text.hpp"

// A fault throws Error, which names the file and the cause.
namespace tric {

inline constexpr std::string_view standard_input_name = "stdin";  // in messages

// Closing any descriptor of a database drops all of this process's locks on it, and writing to one
// destroys it. So nothing here opens `database` or SQLite's files beside it, under any name, and
// no other database is written over. Call it before the database is opened and
// before any thread starts. Throws Error if standard output or standard error leads to one of them.
void guard_database(const std::filesystem::path& database);

std::string read_file(const std::filesystem::path& file, std::size_t limit = max_file_bytes);
std::string read_standard_input(std::size_t limit = max_file_bytes);
// For a file of any size, or else standard input. Each call of the result reads it from its start:
// what can be read only once, such as a pipe, is kept in a temporary file as it comes.
std::function<Pieces()> rereadable(const std::optional<std::filesystem::path>& file);

// A file that gets its contents whole or not at all: until commit(), what was there stays.
class AtomicFile {
 public:
  explicit AtomicFile(const std::filesystem::path& file);
  AtomicFile(const AtomicFile&) = delete;
  AtomicFile& operator=(const AtomicFile&) = delete;
  ~AtomicFile();

  void write(std::string_view bytes);
  void commit();

 private:
  void open_draft();
  [[noreturn]] void fail() const;

  std::filesystem::path name_;
  std::filesystem::path target_;  // where a symbolic link leads
  std::filesystem::path draft_;   // while there is one; a device or a pipe is written directly
  std::optional<unsigned> mode_;  // of the file that is replaced
  int descriptor_ = -1;
};

void write_file(const std::filesystem::path& file, std::string_view bytes);  // by an AtomicFile

std::filesystem::path home_folder();
// "tric" in the user's data folder. It may not exist yet.
std::filesystem::path data_folder();
// $TRIC_DB, or else matches.db in data_folder().
std::filesystem::path default_database();

// The cause that an errno value stands for.
Text system_cause(int error_number);

}  // namespace tric
