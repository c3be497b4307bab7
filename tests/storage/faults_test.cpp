#include <doctest/doctest.h>

#include "storage/match_list.hpp"
#include "storage/sql/connection.hpp"
#include "storage/transfer.hpp"
#include "tests/storage/stored_support.hpp"

namespace tric::test {
namespace {

namespace fs = std::filesystem;
using Cause = StorageFault::Cause;
using Access = Database::Access;

void store_some(const fs::path& file, int count) {
  Database db(file);
  for (int seed = 0; seed < count; ++seed)
    create_match(db, played_record(static_cast<unsigned>(seed)));
}

// Opening must fail for this cause, and leave every byte in the folder as it was.
void check_refused(const TempDir& folder, Cause cause) {
  const auto before = folder_contents(folder.path());
  for (const Access access : {Access::write, Access::read}) {
    CHECK(cause_of([&] { const Database db(folder / "a.db", access); }) == cause);
    CHECK((folder_contents(folder.path()) == before));
  }
}

}  // namespace

TEST_CASE("a file that is not ours is refused with its cause, and left untouched") {
  const TempDir folder;
  const fs::path file = folder / "a.db";
  SUBCASE("not a database") {
    for (const std::size_t size : {1U, 100U, 5000U}) {
      put_file(file, std::string(size, 'x'));
      check_refused(folder, Cause::damaged);
    }
  }
  SUBCASE("another program's") {
    run_sql(file, "CREATE TABLE matches (name)");
    check_refused(folder, Cause::foreign);
    run_sql(file, "PRAGMA journal_mode = WAL; PRAGMA user_version = 1; PRAGMA application_id = 7");
    check_refused(folder, Cause::foreign);
  }
  SUBCASE("from a newer tric") {
    store_some(file, 1);
    run_sql(file, "PRAGMA user_version = 1000");
    check_refused(folder, Cause::newer);
  }
  SUBCASE("cut short") {
    store_some(file, 1);
    fs::resize_file(file, fs::file_size(file) / 2);
    check_refused(folder, Cause::damaged);
  }
  SUBCASE("any one page overwritten") {
    store_some(file, 3);
    const std::string whole = file_contents(file);
    for (std::size_t at = 0; at < whole.size(); at += 4096) {
      put_file(file, std::string(whole).replace(at, 4096, 4096, '\xa5'));
      check_refused(folder, Cause::damaged);
    }
  }
}

TEST_CASE("another program's unfinished write is left for it to finish") {
  for (const std::string mode : {"WAL", "DELETE"}) {
    const TempDir folder;
    const pid_t crashing = start_process([&] {
      SQLite::Database db(folder / "a.db", SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
      db.exec("PRAGMA journal_mode = " + mode + "; CREATE TABLE t (x); PRAGMA cache_size = 1;" +
              "BEGIN; INSERT INTO t VALUES (zeroblob(100000))");
      return raise(SIGKILL);
    });
    REQUIRE(wait_for_process(crashing) == -SIGKILL);
    auto before = folder_contents(folder.path());
    REQUIRE(before.size() > 1);
    CHECK(cause_of([&] { const Database db(folder / "a.db"); }) == Cause::foreign);
    auto after = folder_contents(folder.path());
    // That file is only an index to the log, which every reader rebuilds.
    before.erase("a.db-shm");
    after.erase("a.db-shm");
    CHECK((after == before));
  }
}

TEST_CASE("an open database stops writing once a newer tric has migrated it") {
  const TempDir folder;
  Database db(folder / "a.db");
  run_sql(db.file(), "PRAGMA user_version = 1000");
  CHECK(cause_of([&] { create_match(db, played_record(1)); }) == Cause::newer);
}

TEST_CASE("rows that make no match are reported, and the other matches can be rescued") {
  const TempDir folder;
  store_some(folder / "a.db", 5);
  run_sql(folder / "a.db",
          "UPDATE rounds SET plays = 'ZZ' WHERE match = 1; DELETE FROM rounds WHERE match = 2 AND "
          "round = 3; UPDATE rounds SET south = west WHERE match = 3; DELETE FROM lines WHERE "
          "match = 4");
  Database db(folder / "a.db");
  CHECK_THROWS_WITH(load_match(db, 1), doctest::Contains("match 1 is damaged"));
  const Exported exported = export_records(db, match_ids(db), [](MatchId, std::string_view) {});
  CHECK(exported.damaged == std::vector<MatchId>{1, 2, 3, 4});
  CHECK(exported.matches == 1);

  run_sql(db.file(), "DROP TABLE notes");
  CHECK(cause_of([&] { load_match(db, 5); }) == Cause::damaged);
}

TEST_CASE("most matches can be rescued from a file that has lost its end") {
  const TempDir folder;
  store_some(folder / "a.db", 60);
  fs::resize_file(folder / "a.db", fs::file_size(folder / "a.db") - 4096);
  const auto before = folder_contents(folder.path());
  {
    Database db(folder / "a.db", Access::salvage);
    CHECK(export_records(db, match_ids(db), [](MatchId, std::string_view) {}).matches > 40);
  }
  CHECK((folder_contents(folder.path()) == before));
}

TEST_CASE("a full disk is named, loses nothing stored, and writing goes on once there is room") {
  const TempDir folder;
  Database db(folder / "a.db");
  const Record whole = played_record(1, 18);
  const Hold stored = create_match(db, first_steps(whole, 0));
  int steps = 0;
  const auto play_on = [&] {
    for (; steps < whole.history.length(); ++steps)
      update_match(db, stored.id, first_steps(whole, steps + 1));
  };
  SUBCASE("in the file system") {
    std::optional<Cause> cause;
    {
      const FileSizeLimit limit(fs::file_size(db.file()));
      cause = cause_of(play_on);
    }
    CHECK(cause == Cause::disk_full);
  }
  SUBCASE("in SQLite") {
    db.connection().script("PRAGMA max_page_count = 1");
    CHECK(cause_of(play_on) == Cause::disk_full);
    db.connection().script("PRAGMA max_page_count = 100000");
  }
  CHECK(steps > 0);
  CHECK(stored_record(db, stored.id) == first_steps(whole, steps));
  update_match(db, stored.id, whole);
  CHECK(stored_record(db, stored.id) == whole);
  CHECK(ask_sql(db.file(), "PRAGMA integrity_check") == "ok");
}

TEST_CASE("on a disk with no room at all, the matches can still be read") {
  const TempDir folder;
  store_some(folder / "a.db", 2);
  const std::string before = file_contents(folder / "a.db");
  CHECK(wait_for_process(start_process([&] {
          const FileSizeLimit limit(0);
          const auto write = [&] { Database(folder / "a.db").set_setting("language", "cy"); };
          if (cause_of(write) != Cause::disk_full) return 1;
          if (cause_of([&] { const Database db(folder / "b.db"); }) != Cause::disk_full) return 2;
          Database db(folder / "a.db", Access::read);
          return count_matches(db) == 2 ? 0 : 3;
        })) == 0);
  CHECK((file_contents(folder / "a.db") == before));
}

TEST_CASE("a read-only folder or file is named, left untouched, and can still be read") {
  const TempDir folder;
  store_some(folder / "a.db", 2);
  const auto before = folder_contents(folder.path());
  std::optional<ReadOnlyFolder> locked;
  SUBCASE("folder") {
    fs::permissions(folder / "a.db", static_cast<fs::perms>(0666));
    locked.emplace(folder.path());
  }
  SUBCASE("file") {
    fs::permissions(folder / "a.db", static_cast<fs::perms>(0444));
    fs::permissions(folder.path(), fs::perms::all);
  }
  CHECK(wait_for_process(start_process([&] {
          give_up_root();
          const auto write = [&] { Database(folder / "a.db").set_setting("language", "cy"); };
          if (cause_of(write) != Cause::read_only) return 1;
          for (const char* name : {"b.db", "c/d.db"}) {
            if (locked && cause_of([&] { const Database db(folder / name); }) != Cause::read_only)
              return 2;
          }
          Database db(folder / "a.db", Access::read);
          return stored_record(db, 2) == played_record(1) ? 0 : 3;
        })) == 0);
  CHECK((folder_contents(folder.path()) == before));
}

TEST_CASE("reading makes no database, and a folder is not taken for one") {
  const TempDir folder;
  Database db(folder / "none/a.db", Access::read);
  CHECK(count_matches(db) == 0);
  CHECK(folder_contents(folder.path()).empty());
  CHECK_THROWS_WITH(Database(folder.path()), doctest::Contains("is a folder"));
}

TEST_CASE("several processes make and use one database at once") {
  constexpr int writers = 4;
  for (int trial = 0; trial < 5; ++trial) {
    const TempDir folder;
    std::vector<pid_t> children;
    for (unsigned seed = 0; seed < writers; ++seed) {
      children.push_back(start_process([&] {
        Database db(folder / "new/a.db");
        const Record whole = played_record(seed);
        const Hold stored = create_match(db, first_steps(whole, 0));
        for (int steps = 1; steps <= 30; ++steps)
          update_match(db, stored.id, first_steps(whole, steps));
        return stored_record(db, stored.id) == first_steps(whole, 30) ? 0 : 1;
      }));
      children.push_back(start_process([&] {
        for (int visit = 0; visit < 5; ++visit) {
          Database db(folder / "new/a.db", Access::read);
          visit_matches(db, [](MatchId, const Record&) { return true; });
        }
        return 0;
      }));
    }
    for (const pid_t child : children) CHECK(wait_for_process(child) == 0);
    CHECK(ask_sql(folder / "new/a.db", "SELECT sum(steps) FROM matches") == "120");
    CHECK(ask_sql(folder / "new/a.db", "PRAGMA journal_mode") == "delete");
  }
}

}  // namespace tric::test
