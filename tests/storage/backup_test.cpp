#include "storage/backup.hpp"

#include <doctest/doctest.h>
#include <sys/stat.h>

#include "engine/notation/record_reader.hpp"
#include "engine/notation/record_writer.hpp"
#include "storage/match_list.hpp"
#include "storage/own_games.hpp"
#include "storage/statistics.hpp"
#include "storage/transfer.hpp"
#include "storage/variants.hpp"
#include "tests/storage/stored_support.hpp"
#include "tests/support/true_entries.hpp"

namespace tric::test {
namespace {

struct TwoDatabases {
  TempDir folder;
  Database here{folder / "here.db"};
  Database there{folder / "there.db"};
  Record won = record_won_by({Seat::south});
};

Step another_call(const History& history) {
  const Contract called = std::get<Move>(history.step(1)).contract;
  return Move::call(called == Contract::spades ? Contract::hearts : Contract::spades);
}

Record real_game(const History& truth, int entries) {
  Record record = first_steps(played_record(0), 0);
  record.history = truth.prefix(0);
  RealRound round(record.history.end());
  for (; entries > 0; --entries) round.enter(true_entry(round, truth));
  for (const Step& step : round.steps()) record.history.append(step);
  return record;
}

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

TEST_CASE_FIXTURE(TwoDatabases, "a backup takes the place of an earlier one, and of nothing else") {
  create_match(there, won);
  run_sql(folder / "foreign.db", "CREATE TABLE t (x)");
  put_file(folder / "notes.txt", "words");
  REQUIRE(mkfifo((folder / "pipe").c_str(), 0600) == 0);
  CHECK_THROWS_AS(save_backup(here.file(), folder / "pipe"), Error);
  std::filesystem::remove(folder / "pipe");
  const auto before = folder_contents(folder.path());
  for (const char* name : {"there.db", "foreign.db", "notes.txt", "here.db-journal"}) {
    CHECK_THROWS_WITH(save_backup(here.file(), folder / name), doctest::Contains("another file"));
  }
  CHECK_THROWS_AS(save_backup(folder / "mistyped.db", there.file()), Error);
  CHECK((folder_contents(folder.path()) == before));

  save_backup(there.file(), folder / "copy.db");
  std::filesystem::create_symlink("copy.db", folder / "link.db");
  delete_match(there, 1);
  purge_deleted(there);
  create_match(there, first_steps(won, 5));
  save_backup(there.file(), folder / "link.db");
  Database copy(folder / "copy.db");
  CHECK(stored_record(copy, 2) == first_steps(won, 5));

  // Here that match has another key, and one without a deal is no loss.
  create_match(copy, first_steps(won, 0));
  import_match(here, first_steps(won, 5));
  CHECK_NOTHROW(save_backup(here.file(), folder / "copy.db"));
}

TEST_CASE_FIXTURE(TwoDatabases, "a backup of an earlier version's database does not migrate it") {
  const TempDir old;
  put_file(old / "a.db", file_contents(source_dir() / "tests/fixtures/1.1/learners.db"));
  const auto before = folder_contents(old.path());
  for (int times = 0; times < 2; ++times) CHECK_FALSE(save_backup(old / "a.db", folder / "b.db"));
  CHECK((folder_contents(old.path()) == before));
  CHECK(load_backup(here, folder / "b.db").matches == load_backup(there, old / "a.db").matches);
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

TEST_CASE_FIXTURE(TwoDatabases, "a backup's part of a match does not make its whole count twice") {
  won.date = Date{86'400, true};
  import_match(here, won);
  import_match(there, first_steps(won, 30));
  import_match(there, won);
  for (int times = 0; times < 2; ++times) load_backup(here, there.file());
  CHECK(count_rankings(here) == 1);
  CHECK(count_matches(here) == 2);
}

TEST_CASE_FIXTURE(TwoDatabases, "a match that has gone further elsewhere is loaded as it stands") {
  create_match(here, first_steps(won, 1));
  load_backup(there, here.file());
  Record aside = first_steps(won, 1);
  Record further = won;
  int wins = 1;
  const Step other_call = another_call(won.history);
  SUBCASE("here it took another turn") { aside.history.append(other_call); }
  SUBCASE("here its moves were taken back") {
    aside = first_steps(won, 9);
    aside.history.take_back(1);
  }
  SUBCASE("there the moves made here were taken back") {
    aside.history.append(other_call);
    further = first_steps(won, 9);
    further.history.branch(main_line, 1, other_call);
    wins = 0;
  }
  SUBCASE("there a computer played it to the end") {
    further = first_steps(won, 9);
    further.hand_over(Seat::south, {"expert", "Siân"});
    further.history = won.history;
    wins = 0;
  }
  aside.title = "Ours";
  aside.aids.add(Aid::hints);
  update_match(here, 1, aside);
  update_match(there, 1, further);

  CHECK(load_backup(here, there.file()).extended == 1);
  CHECK(load_backup(here, there.file()).known == 1);
  load_backup(there, here.file());
  for (Database* db : {&here, &there}) {
    const Record both = stored_record(*db, 1);
    CHECK(both.history.path() == further.history.path());
    CHECK(includes(both, aside));
    CHECK(both.handovers == further.handovers);
    CHECK(both.title == "Ours");
    CHECK(count_rankings(*db) == wins);
  }
  CHECK(stored_record(here, 1).aids.contains(Aid::hints));
}

TEST_CASE_FIXTURE(TwoDatabases, "an earlier backup undoes no correction of a real game") {
  const History truth = random_history(1);
  const Record mistaken = real_game(truth, 40);
  History right = random_history(2);
  int matches = 1;
  SUBCASE("of the hand, which can be a branch") {}
  SUBCASE("of the call, which can't") {
    right = truth.prefix(1);
    right.append(another_call(truth));
    for (Rng rng(1); right.length() < 40;) right.append(random_step(right.end(), rng));
    matches = 2;
  }
  const Record corrected = real_game(right, 30);
  create_match(here, mistaken);
  load_backup(there, here.file());
  update_match(here, 1, corrected);
  for (int times = 0; times < 2; ++times) {
    load_backup(here, there.file());
    load_backup(there, here.file());
  }
  for (Database* db : {&here, &there}) {
    const Record kept = stored_record(*db, 1);
    CHECK(kept.history.path() == corrected.history.path());
    CHECK(read_record(write_record(kept)) == kept);
    REQUIRE(count_matches(*db) == matches);
    CHECK(includes(stored_record(*db, matches), mistaken));
    CHECK(match_to_resume(*db) == 1);
  }
}

TEST_CASE_FIXTURE(TwoDatabases, "an open match goes whole into an earlier copy that is put back") {
  Record earlier = first_steps(won, 1);
  Record later = won;
  SUBCASE("it has had a move taken back since") {
    earlier.history.append(another_call(won.history));
  }
  SUBCASE("a seat has changed hands since") {
    later = first_steps(won, 9);
    later.hand_over(Seat::south, {"expert", "Siân"});
  }
  SUBCASE("it is a real game") {
    earlier = real_game(won.history, 8);
    later = real_game(won.history, 40);
  }
  earlier.title = "Old";
  later.title = "New";
  create_match(here, earlier);
  load_backup(there, here.file());
  update_match(here, 1, later);
  const WholeMatch base = load_whole(here, 1);
  WholeMatch open = base;
  store(there, base, open);
  const Record kept = stored_record(there, 1);
  CHECK(kept.history.path() == later.history.path());
  CHECK(kept.handovers == later.handovers);
  CHECK(kept.title == "New");
  CHECK(count_matches(there) == 1);
  CHECK(count_rankings(there) == count_rankings(here));
}

TEST_CASE_FIXTURE(TwoDatabases, "a win that is stored late still counts, beside another's move") {
  create_match(here, first_steps(won, 1));
  const WholeMatch base = load_whole(here, 1);
  Record aside = base.record;
  aside.history.append(another_call(won.history));
  update_match(here, 1, aside);
  WholeMatch mine = base;
  mine.record.history = won.history;
  store(here, base, mine);
  CHECK(count_rankings(here) == 1);
  CHECK(includes(stored_record(here, 1), aside));
}

TEST_CASE_FIXTURE(TwoDatabases, "pupils who began on the same cards at once keep their matches") {
  for (const std::string name : {"Ann", "Bob"}) {
    const std::filesystem::path file = folder / (name + ".db");
    put_file(file, file_contents(source_dir() / "tests/fixtures/1.1/matches.db"));
    run_sql(file, "UPDATE seats SET name = '" + name + "' WHERE match = 6 AND seat = 'south'");
    load_backup(here, file);
  }
  for (const char* name : {"Ann", "Bob"}) CHECK(count_matches(here, {.search = name}) == 1);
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
