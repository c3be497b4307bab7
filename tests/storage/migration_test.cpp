#include <doctest/doctest.h>

#include "engine/notation/record_reader.hpp"
#include "engine/notation/record_writer.hpp"
#include "storage/learners.hpp"
#include "storage/match_list.hpp"
#include "storage/statistics.hpp"
#include "storage/tables/schema.hpp"
#include "storage/transfer.hpp"
#include "tests/storage/stored_support.hpp"

namespace tric::test {
namespace {

std::filesystem::path copy_of_fixture(const TempDir& folder) {
  put_file(folder / "a.db", file_contents(source_dir() / "tests/fixtures/version-1.db"));
  return folder / "a.db";
}

void open_with_extra_script(const std::filesystem::path& file, const char* script) {
  sql::Schema schema = tables::schema();
  std::vector<sql::Migration> migrations(schema.migrations.begin(), schema.migrations.end());
  migrations.push_back({script});
  schema.migrations = migrations;
  sql::open(file, Database::Access::write, schema);
}

}  // namespace

TEST_CASE("the database and the record of version 1 still read, and agree") {
  const TempDir folder;
  Database db(copy_of_fixture(folder));
  const std::string text = file_contents(source_dir() / "tests/fixtures/version-1.358");
  const std::vector<Record> records = read_records(text);
  REQUIRE(std::ssize(records) == count_matches(db));
  MatchId id = 0;
  for (const Record& record : records) {
    CHECK(stored_record(db, ++id) == record);
    CHECK(import_match(db, record).id == id);
  }

  const Decisions decisions = load_decisions(db, 1);
  CHECK(decisions.size() > 100);
  for (const auto& entry : decisions) {
    CHECK(Step(entry.second.move) == records[0].history.step(entry.first.second));
    CHECK(Voice{}(entry.second.why).size() > 10);
  }
  CHECK(load_review(db, 2).value_or(Review{}).grades.size() > 10);
  CHECK(rankings(db).at(0).name == "Siân");
  CHECK(count_matches(db, {.show = MatchQuery::Show::deleted}) == 1);
}

TEST_CASE("a migrated database has the schema of a new one") {
  const TempDir folder;
  const Database migrated(copy_of_fixture(folder));
  const Database fresh(folder / "b.db");
  const std::string schema =
      "SELECT group_concat(sql) FROM (SELECT sql FROM sqlite_schema ORDER BY name)";
  CHECK(ask_sql(migrated.file(), schema) == ask_sql(fresh.file(), schema));
}

TEST_CASE("the migration mends what version 1 derived, and carries the lessons over") {
  const TempDir folder;
  const std::filesystem::path file = folder / "a.db";
  put_file(file, file_contents(source_dir() / "tests/fixtures/1.0/matches.db"));
  run_sql(file,
          "INSERT INTO settings VALUES ('lessons_done', 'lessons/01-table.358' || char(10) ||"
          " '/home/siân/it''s.358' || char(10)); UPDATE matches SET first_round = 3 WHERE id = 4");
  Database db(file);
  CHECK(finished_lessons(db, {}) ==
        std::set<std::string>{"lessons/01-table.358", "/home/siân/it's.358"});
  CHECK(count_matches(db, {.search = "stefan"}) == 1);
  CHECK(count_matches(db, {.search = "ΕΛΕΝΗ петр"}) == 1);
  CHECK(count_rankings(db) == 2);
  CHECK(played_games(db).size() == 1);
  const Record start = first_steps(load_match(db, 2).record, 9);
  CHECK(find_variant(db, start) == 2);
  CHECK(ask_sql(folder / "a.db.v1.backup", "PRAGMA user_version") == "1");
}

TEST_CASE("an older database that can't be changed can still be read") {
  const TempDir folder;
  const std::filesystem::path file = copy_of_fixture(folder);
  const auto before = folder_contents(folder.path());
  SUBCASE("in a read-only folder") {
    std::filesystem::permissions(file, static_cast<std::filesystem::perms>(0666));
    const ReadOnlyFolder locked(folder.path());
    CHECK(wait_for_process(start_process([&] {
            give_up_root();
            Database db(file, Database::Access::read);
            if (cause_of([&] { delete_match(db, 1); }) != StorageFault::Cause::read_only) return 1;
            return rankings(db).at(0).name == "Siân" && load_review(db, 2) ? 0 : 2;
          })) == 0);
  }
  SUBCASE("on a full disk") {
    CHECK(wait_for_process(start_process([&] {
            const FileSizeLimit limit(40'000);
            Database db(file, Database::Access::read);
            return rankings(db).at(0).name == "Siân" ? 0 : 1;
          })) == 0);
  }
  SUBCASE("to rescue its matches") {
    Database db(file, Database::Access::salvage);
    const std::vector<Record> records =
        read_records(file_contents(source_dir() / "tests/fixtures/version-1.358"));
    REQUIRE(match_ids(db).size() == records.size());
    for (const MatchId id : match_ids(db)) {
      CHECK(stored_record(db, id) == records.at(static_cast<std::size_t>(id - 1)));
    }
  }
  CHECK((folder_contents(folder.path()) == before));
}

TEST_CASE("a migration runs once, after a backup that opens as it was") {
  const TempDir folder;
  const std::filesystem::path file = folder / "a.db";
  const std::string version = std::to_string(tables::schema().version());
  const std::filesystem::path backup = folder / ("a.db.v" + version + ".backup");
  {
    Database db(file);
    create_match(db, played_record(1));
  }
  CHECK_FALSE(exists(backup));

  SUBCASE("that works") {
    const char* script = "UPDATE matches SET title = title || 'x'";
    open_with_extra_script(file, script);
    open_with_extra_script(file, script);
    CHECK(ask_sql(file, "SELECT title FROM matches") == "x");
    CHECK(cause_of([&] { const Database db(file); }) == StorageFault::Cause::newer);
  }
  SUBCASE("that fails half-way") {
    const std::string before = file_contents(file);
    CHECK_THROWS_AS(open_with_extra_script(file, "DELETE FROM rounds; DROP TABLE absent"),
                    StorageFault);
    CHECK_THROWS_AS(open_with_extra_script(file, "DELETE FROM lines"), StorageFault);
    CHECK((file_contents(file) == before));
  }
  Database saved(backup);
  CHECK(stored_record(saved, 1) == played_record(1));
}

TEST_CASE("no migration runs if the backup can't be written") {
  const TempDir folder;
  const std::filesystem::path file = copy_of_fixture(folder);
  { const Database current(file); }
  const auto before = folder_contents(folder.path());
  CHECK(wait_for_process(start_process([&] {
          const FileSizeLimit limit(40'000);
          const auto cause = cause_of([&] { open_with_extra_script(file, "DELETE FROM notes"); });
          return cause == StorageFault::Cause::disk_full ? 0 : 1;
        })) == 0);
  CHECK((folder_contents(folder.path()) == before));
}

}  // namespace tric::test
