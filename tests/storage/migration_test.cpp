#include <doctest/doctest.h>

#include "engine/notation/record_reader.hpp"
#include "engine/notation/record_writer.hpp"
#include "storage/match_list.hpp"
#include "storage/statistics.hpp"
#include "storage/tables/schema.hpp"
#include "tests/storage/stored_support.hpp"

namespace tric::test {
namespace {

std::filesystem::path copy_of_fixture(const TempDir& folder) {
  put_file(folder / "a.db", file_contents(source_dir() / "tests/fixtures/version-1.db"));
  return folder / "a.db";
}

void open_with_extra_script(const std::filesystem::path& file, const char* script) {
  std::vector<const char*> scripts(tables::migrations().begin(), tables::migrations().end());
  scripts.push_back(script);
  sql::open(file, Database::Access::write, scripts);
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
    CHECK(load_match(db, ++id).record == record);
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

TEST_CASE("a migration runs once, after a backup that opens as it was") {
  const TempDir folder;
  const std::filesystem::path file = folder / "a.db";
  const std::string version = std::to_string(tables::migrations().size());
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
  CHECK(load_match(saved, 1).record == played_record(1));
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
