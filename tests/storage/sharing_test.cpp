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
    Database other(folder / "other.db");
    for (unsigned seed = 5; seed < 8; ++seed)
      create_match(other, first_steps(played_record(seed), 10));
    create_match(*db, played_record(1));
    play_to(10);
  }
  void play_to(int steps) {
    WholeMatch longer = match;
    longer.revise(first_steps(whole, steps));
    store(*db, match, longer);
    match = longer;
  }

  TempDir folder;
  std::filesystem::path file = folder / "data/a.db";
  std::optional<Database> db{std::in_place, file};
  Record whole = played_record(2);
  WholeMatch match{.record = first_steps(whole, 0)};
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
    Database anew(file);
    there = static_cast<int>(create_match(anew, played_record(3)).id);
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
  SUBCASE("copied over by one of an earlier version") {
    put_file(file, file_contents(source_dir() / "tests/fixtures/version-1.db"));
    there = std::stoi(ask_sql(file, "SELECT count(*) FROM matches WHERE deleted IS NULL"));
  }
  CHECK(cause_of([&] { play_to(11); }) == StorageFault::Cause::gone);
  CHECK(db->is_gone());

  db.emplace(file);
  play_to(11);
  CHECK(stored_record(*db, match.hold.id) == first_steps(whole, 11));
  CHECK(count_matches(*db) == there + 1);
  CHECK(ask_sql(file, "PRAGMA integrity_check") == "ok");
  if (moved) {
    Database old(*moved);
    CHECK(stored_record(old, 2) == first_steps(whole, 10));
  }
}

TEST_CASE_FIXTURE(InPlay, "the file alone has every move, and can be copied back at any time") {
  const std::string earlier = file_contents(file);
  CHECK(folder_contents(folder / "data").size() == 1);
  put_file(folder / "copy.db", earlier);
  CHECK(ask_sql(folder / "copy.db", "SELECT steps FROM matches WHERE id = 2") == "10");

  for (unsigned seed = 0; seed < 5; ++seed) create_match(*db, played_record(seed));
  play_to(20);
  int there = 2;
  SUBCASE("its own copy") { put_file(file, earlier); }
  SUBCASE("another database, with the same count of changes") {
    const std::size_t count_at = 24;
    put_file(
        file,
        file_contents(folder / "other.db").replace(count_at, 4, file_contents(file), count_at, 4));
    there = 4;
  }
  play_to(21);
  CHECK(stored_record(*db, match.hold.id) == first_steps(whole, 21));
  CHECK(count_matches(*db) == there);
  CHECK(ask_sql(file, "PRAGMA integrity_check") == "ok");
}

TEST_CASE_FIXTURE(InPlay, "others' writes are not taken for a replacement") {
  Database other(file);
  create_match(other, played_record(3));
  run_sql(file, "VACUUM");
  CHECK_FALSE(db->is_gone());
  play_to(11);
  CHECK(count_matches(*db) == 3);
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
