#include "storage/match_list.hpp"
#include "tests/storage/stored_support.hpp"
#include "tests/tool/session/desk.hpp"

using namespace tric;
using namespace tric::test;

TEST_CASE("two windows on one match each keep their own moves") {
  const TempDir folder;
  Desk one(folder / "m.db");
  Desk two(folder / "m.db");
  one.start(against_novices());
  two.resume(*one.session.place.match_id());
  one.make(Move::call(Contract::hearts));
  two.make(Move::call(Contract::clubs));
  one.play_to(12);
  two.play_to(12);
  CHECK(one.session.place.match_id() != two.session.place.match_id());
  CHECK(one.stored() == one.record());
  CHECK(two.stored() == two.record());
  CHECK(one.notice("conflict") == nullptr);
  CHECK(two.notice("conflict") != nullptr);
}

TEST_CASE("on a full disk the match goes on in memory, and is stored whole once there is room") {
  const TempDir folder;
  Desk desk(folder / "m.db");
  desk.start(against_novices());
  desk.db();
  {
    const FileSizeLimit full(1024);
    desk.play_to(12);
    desk.settle();
  }
  CHECK(desk.session.place.unsaved());
  CHECK(load_match(desk.db(), 1).record.history.length() == 1);
  desk.make(desk.any_move());
  CHECK_FALSE(desk.session.place.unsaved());
  CHECK(desk.stored() == desk.record());
  CHECK(load_decisions(desk.db(), *desk.session.place.match_id()).contains({main_line, 4}));
}

TEST_CASE("with a file that is no database, the match goes on and the file is untouched") {
  const TempDir folder;
  const std::string junk(5000, 'x');
  put_file(folder / "m.db", junk);
  Desk desk(folder / "m.db");
  desk.start(against_novices());
  desk.play_to(12);
  remember_match(desk.workspace.settings, against_novices());
  CHECK(desk.session.place.unsaved() == desk.workspace.database.fault());
  CHECK(desk.workspace.database.fault());
  CHECK(folder_contents(folder.path()) == std::map<std::string, std::string>{{"m.db", junk}});

  const Record unsaved = desk.record();
  desk.session.open(finished_record());
  desk.settle();
  desk.answer("left-unsaved");
  CHECK(desk.record() == unsaved);
}

TEST_CASE("a branch in a record that is stored already makes no second match") {
  Desk desk;
  const MatchId id = import_match(desk.db(), finished_record()).id;
  desk.session.open(finished_record());
  desk.make(desk.seek_alternative(3));
  CHECK(desk.session.place.match_id() == id);
  CHECK(count_matches(desk.db()) == 1);
  CHECK(desk.stored().history.lines().size() == 2);
}

TEST_CASE("two tries in one record make one match with two branches") {
  Desk desk;
  Record record = finished_record();
  record.players[Seat::south].kind = "human";
  for (const int step : {3, 20}) {
    desk.session.open(record);
    const Move other = desk.seek_alternative(step);
    desk.make(other);
    CHECK(desk.history().step(desk.session.place.step() - 1, desk.session.place.line()) ==
          Step(other));
  }
  CHECK(count_matches(desk.db()) == 1);
  CHECK(desk.stored().history.lines().size() == 3);
}

TEST_CASE("an unfinished record is played on as one match, and a second go at it is a branch") {
  Desk desk;
  const Record record = against_novices().record();
  desk.session.open(record);
  desk.make(Move::call(Contract::hearts));
  desk.play_to(9);
  CHECK(match_to_resume(desk.db()) == 1);
  const std::vector<Step> played = desk.history().path();
  desk.session.open(record);
  desk.make(Move::call(Contract::clubs));
  CHECK(desk.session.place.match_id() == 1);
  CHECK(desk.session.gate.table().contract == Contract::clubs);
  CHECK_FALSE(desk.session.play.live());
  CHECK(desk.stored().history.path() == played);
}

TEST_CASE("while another program holds the lock, frames go on and say what they wait for") {
  const TempDir folder;
  Desk desk(folder / "m.db");
  desk.start(against_novices());
  desk.db().atomically([&] {
    desk.session.play.make(Move::call(Contract::hearts));
    desk.until([&] { return desk.notice("waiting") != nullptr; });
    CHECK(desk.session.place.length() == 1);
    desk.answer("waiting");
    desk.until([&] { return desk.session.play.humans_turn(); });
    desk.session.play.make(desk.any_move());
    desk.until([&] { return desk.session.place.step() == 3; });
  });
  desk.until([&] { return !desk.workspace.database.busy(); });
  CHECK(desk.notice("waiting") == nullptr);
  CHECK(desk.stored() == desk.record());
}

TEST_CASE("a database that is deleted or moved is noticed, and the match goes into a new one") {
  for (const bool moved : {false, true}) {
    const TempDir folder;
    Desk desk(folder / "m.db");
    desk.start(against_novices());
    desk.play_to(5);
    if (moved) std::filesystem::rename(folder / "m.db", folder / "elsewhere.db");
    std::filesystem::remove(folder / "m.db");
    desk.play_to(12);
    CHECK(desk.notice("replaced") != nullptr);
    CHECK_FALSE(desk.session.place.unsaved());
    CHECK(desk.stored() == desk.record());
  }
}

TEST_CASE("a review is stored when it is done, whatever is on the table, and even after a purge") {
  Desk desk;
  const MatchId id =
      import_match(desk.db(), read_record(std::string(plain_ending) + thrown_trick)).id;
  desk.open(id);
  desk.session.reviewer.start();
  SUBCASE("another match is opened") {
    desk.session.open(finished_record());
    desk.until([&] { return load_review(desk.db(), id).has_value(); });
    CHECK_FALSE(desk.session.reviewer.begun());
  }
  SUBCASE("the match is purged") {
    delete_match(desk.db(), id);
    purge_deleted(desk.db());
    desk.until([&] { return desk.notice("conflict") != nullptr; });
    CHECK(load_review(desk.db(), *desk.session.place.match_id())->steps == 10);
  }
}
