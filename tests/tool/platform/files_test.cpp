#include "tool/platform/files.hpp"

#include <doctest/doctest.h>

#include "tests/support/paths.hpp"
#include "tests/support/refusal_of.hpp"
#include "tests/support/scoped_variable.hpp"

namespace tric::test {

TEST_CASE("a file that can't be read is refused with its cause") {
  const TempDir folder;
  CHECK(refusal_of([&] {
          read_file(folder / "no");
        }).ends_with("no: there is no such file or folder"));
  CHECK(refusal_of([&] { read_file(folder.path()); }).ends_with("it is a folder"));
  put_file(folder / "big", std::string(megabyte, 'x'));
  CHECK(read_file(folder / "big", megabyte).size() == megabyte);
  std::filesystem::resize_file(folder / "big", max_file_bytes + 1);
  CHECK(refusal_of([&] { read_file(folder / "big"); }).ends_with("the limit is 256 MB"));
  CHECK(refusal_of([] { read_file("/dev/zero", megabyte); }).ends_with("the limit is 1 MB"));
}

TEST_CASE("a file is written whole or not at all") {
  namespace fs = std::filesystem;
  const TempDir folder;
  const auto entries = [&] { return std::distance(fs::directory_iterator(folder.path()), {}); };
  write_file(folder / "a", "old");
  fs::permissions(folder / "a", fs::perms::owner_read | fs::perms::owner_write);
  {
    AtomicFile abandoned(folder / "a");
    abandoned.write("half");
    CHECK(file_contents(folder / "a") == "old");
  }
  CHECK(file_contents(folder / "a") == "old");
  CHECK(entries() == 1);

  fs::create_symlink("a", folder / "link");
  write_file(folder / "link", "new");
  CHECK(file_contents(folder / "a") == "new");
  CHECK(fs::is_symlink(folder / "link"));
  CHECK(fs::status(folder / "a").permissions() == (fs::perms::owner_read | fs::perms::owner_write));
  CHECK(entries() == 2);

  CHECK(refusal_of([&] { write_file(folder / "no/b", ""); }).ends_with("no such file or folder"));
  CHECK(refusal_of([&] { write_file(folder.path(), ""); }).ends_with("it is a folder"));
  CHECK(refusal_of([] { write_file("/dev/full", "x"); }) ==
        "can't write /dev/full: the disk is full");
}

TEST_CASE("the default database is in the user's data folder") {
  const ScopedVariable home("HOME", "/home/gwen");
  const auto database = [](const char* chosen, const char* data) {
    const ScopedVariable a("TRIC_DB", chosen);
    const ScopedVariable b("XDG_DATA_HOME", data);
    return default_database().string();
  };
  CHECK(database("", "") == "/home/gwen/.local/share/tric/matches.db");
  CHECK(database("", "relative") == "/home/gwen/.local/share/tric/matches.db");
  CHECK(database("", "/data") == "/data/tric/matches.db");
  CHECK(database("mine.db", "/data") == "mine.db");
}

}  // namespace tric::test
