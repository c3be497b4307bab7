// What other programs, and the user, may do to a database that is open.

#include <doctest/doctest.h>

#include <stop_token>

#include "storage/match_list.hpp"
#include "tests/storage/stored_support.hpp"

namespace tric::test {
namespace {

// A database with one finished match, and another in play.
struct InPlay {
  InPlay() {
    {
      Database other(folder / "other.db");
      for (unsigned seed = 5; seed < 8; ++seed)
        create_match(other, first_steps(played_record(seed), 10));
    }
    create_match(db, played_record(1));
    stored = create_match(db, first_steps(whole, 9));
    append_step(db, stored, first_steps(whole, 10));
  }

  TempDir folder;
  std::filesystem::path file = folder / "data/a.db";
  Database db{file};
  Record whole = played_record(2);
  StoredMatch stored;
};

}  // namespace

TEST_CASE_FIXTURE(InPlay, "a database that is deleted, moved or replaced is noticed") {
  namespace fs = std::filesystem;
  std::optional<fs::path> moved;
  int there = 0;
  SUBCASE("deleted") { fs::remove(file); }
  SUBCASE("deleted with its folder") { fs::remove_all(folder / "data"); }
  SUBCASE("deleted, and made again by another program") {
    fs::remove(file);
    REQUIRE(wait_for_process(start_process([&] {
              Database anew(file);
              return create_match(anew, played_record(3)).id == 1 ? 0 : 1;
            })) == 0);
    there = 1;
  }
  SUBCASE("emptied") { fs::resize_file(file, 0); }
  SUBCASE("moved") { fs::rename(file, moved.emplace(folder / "b.db")); }
  SUBCASE("moved with its folder") {
    fs::rename(folder / "data", folder / "old");
    moved = folder / "old/a.db";
  }
  SUBCASE("replaced") {
    fs::rename(folder / "other.db", file);
    there = 3;
  }
  SUBCASE("copied over") {
    put_file(file, file_contents(folder / "other.db"));
    there = 3;
  }
  SUBCASE("copied over, with its side files removed") {
    for (const char* name : {"data/a.db-wal", "data/a.db-shm"}) fs::remove(folder / name);
    put_file(file, file_contents(folder / "other.db"));
    there = 3;
  }
  SUBCASE("left without its log") {
    fs::remove(folder / "data/a.db-wal");
    there = 2;
  }
  CHECK_THROWS_AS(append_step(db, stored, first_steps(whole, 11)), DatabaseGone);
  CHECK_THROWS_AS(db.set_setting("language", "cy"), DatabaseGone);
  CHECK(db.is_gone());

  db.reopen();
  CHECK_FALSE(db.is_gone());
  CHECK_THROWS_AS(append_step(db, stored, first_steps(whole, 11)), Conflict);
  CHECK(stored_record(db, create_match(db, whole).id) == whole);
  CHECK(count_matches(db) == there + 1);
  CHECK(ask_sql(file, "PRAGMA integrity_check") == "ok");
  if (moved) {
    Database old(*moved);
    CHECK(stored_record(old, 1) == played_record(1));
  }
}

TEST_CASE_FIXTURE(InPlay, "an earlier copy of the database itself, copied back, is noticed") {
  const std::string earlier = file_contents(file);
  for (unsigned seed = 0; seed < 5; ++seed) create_match(db, played_record(seed));
  put_file(file, earlier);
  CHECK(db.is_gone());
  db.reopen();
  CHECK(count_matches(db) == 2);
}

TEST_CASE_FIXTURE(InPlay, "others' writes and checkpoints are not taken for a replacement") {
  Database other(file);
  create_match(other, played_record(3));
  CHECK_FALSE(db.is_gone());
  run_sql(file, "VACUUM; PRAGMA wal_checkpoint(TRUNCATE)");
  CHECK_NOTHROW(append_step(db, stored, first_steps(whole, 11)));
}

TEST_CASE_FIXTURE(InPlay, "a database that can't be opened anew stays gone until it can") {
  std::filesystem::remove(file);
  std::filesystem::create_directory(file);
  CHECK_THROWS_WITH(db.reopen(), doctest::Contains("is a folder"));
  CHECK(db.is_gone());
  CHECK_THROWS_AS(create_match(db, whole), DatabaseGone);
  std::filesystem::remove(file);
  db.reopen();
  CHECK(create_match(db, whole).id == 1);
}

TEST_CASE("a wait for another program's lock is reported, and can be cut short") {
  const TempDir folder;
  std::stop_source quit;
  std::function<void()> on_wait;
  std::vector<bool> reports;
  const auto report = [&](bool waiting) {
    reports.push_back(waiting);
    if (waiting) on_wait();
  };
  Database db(folder / "a.db", Database::Access::write, {report, quit.get_token()});
  SQLite::Database other(db.file(), SQLite::OPEN_READWRITE);
  other.exec("BEGIN IMMEDIATE");
  SUBCASE("until the lock is given up") {
    on_wait = [&] { other.exec("COMMIT"); };
  }
  SUBCASE("until the program quits") {
    on_wait = [&] { quit.request_stop(); };
    CHECK(cause_of([&] { db.set_setting("language", "pl"); }) == StorageFault::Cause::busy);
    other.exec("COMMIT");
  }
  db.set_setting("language", "cy");
  CHECK(db.setting("language") == "cy");
  CHECK(reports == std::vector{true, false});
}

}  // namespace tric::test
