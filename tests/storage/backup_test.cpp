#include "storage/backup.hpp"

#include <doctest/doctest.h>

#include "storage/match_list.hpp"
#include "storage/own_games.hpp"
#include "storage/statistics.hpp"
#include "tests/storage/stored_support.hpp"

namespace tric::test {
namespace {

struct TwoDatabases {
  TempDir folder;
  Database here{folder / "here.db"};
  Database there{folder / "there.db"};
  Record won = record_won_by({Seat::south});
};

}  // namespace

TEST_CASE_FIXTURE(TwoDatabases, "a backup changes nothing, and brings what could not be stored") {
  create_match(here, first_steps(won, 20));
  const std::string before = file_contents(here.file());
  const auto owed = [](Database& db) { create_match(db, played_record(50)); };
  CHECK_FALSE(save_backup(here.file(), folder / "copy.db", owed));
  CHECK((file_contents(here.file()) == before));
  CHECK(load_backup(there, folder / "copy.db").matches == 2);
  CHECK(stored_record(there, 1) == first_steps(won, 20));
  CHECK(match_to_resume(there) == 1);

  CHECK_THROWS_WITH(save_backup(here.file(), here.file()), doctest::Contains("in use"));
  CHECK_THROWS_WITH(load_backup(here, folder / "none.db"), doctest::Contains("none.db"));
  CHECK(folder_contents(folder.path()).size() == 3);
}

TEST_CASE_FIXTURE(TwoDatabases, "loading keeps what both have done, and counts each match once") {
  create_match(here, first_steps(won, 20));
  save_own_game(here, {"Ours", {}, 3});
  save_own_game(there, {"ours", {}, 6});
  load_backup(there, here.file());
  Record noted = first_steps(won, 25);
  noted.notes = {{3, "say", "here"}};
  update_match(here, 1, noted);
  update_match(there, 1, won);

  CHECK(load_backup(here, there.file()).extended == 1);
  CHECK(load_backup(here, there.file()).known == 1);
  CHECK(load_backup(here, here.file()).known == 1);
  CHECK(stored_record(here, 1).history == won.history);
  CHECK(stored_record(here, 1).notes == noted.notes);
  CHECK(count_rankings(here) == 1);
  CHECK(own_games(there).size() == 2);
}

TEST_CASE_FIXTURE(TwoDatabases, "only matches that were played separately stay separate") {
  create_match(there, won);
  int wins = 1;
  SUBCASE("its record was imported here") { import_match(here, won); }
  SUBCASE("the same cards were played the same way here") {
    create_match(here, won);
    wins = 2;
  }
  for (int times = 0; times < 2; ++times) load_backup(here, there.file());
  CHECK(count_rankings(here) == wins);
}

TEST_CASE_FIXTURE(TwoDatabases, "a database of any version loads whole, and is left as it was") {
  for (const char* version : {"1.0", "1.1"}) {
    const TempDir old;
    put_file(old / "a.db", file_contents(source_dir() / "tests/fixtures" / version / "matches.db"));
    const auto before = folder_contents(old.path());
    Database db = Database::in_memory();
    const int added = load_backup(db, old / "a.db").matches;
    CHECK((folder_contents(old.path()) == before));

    Database migrated(old / "a.db");
    REQUIRE(added == count_matches(migrated));
    CHECK(load_decisions(db, 1) == load_decisions(migrated, 1));
    CHECK(load_reviews(db, 1) == load_reviews(migrated, 1));
    CHECK(count_rankings(db) == count_rankings(migrated));
    CHECK(load_backup(db, migrated.file()).known == added);
  }
}

TEST_CASE_FIXTURE(TwoDatabases, "of a damaged database, the matches that can be read are saved") {
  for (unsigned seed = 0; seed < 60; ++seed) create_match(there, played_record(seed));
  std::filesystem::resize_file(there.file(), std::filesystem::file_size(there.file()) - 4096);
  load_backup(here, there.file());
  CHECK(count_matches(here) > 40);
  CHECK(save_backup(there.file(), folder / "copy.db"));
  Database copy(folder / "copy.db");
  CHECK(count_matches(copy) == count_matches(here));
  CHECK_THROWS_WITH(save_backup(there.file(), here.file()), doctest::Contains("a new file"));
}

}  // namespace tric::test
