#include "storage/match_list.hpp"
#include "tests/storage/stored_support.hpp"
#include "tests/tool/session/desk.hpp"

using namespace tric;
using namespace tric::test;

TEST_CASE("two windows on one match each keep their own moves") {
  const TempDir folder;
  Desk one(folder / "m.db");
  Desk two(folder / "m.db");
  one.session.start(against_novices());
  two.session.resume(*one.session.match().id());
  one.session.play(Move::call(Contract::hearts));
  two.session.play(Move::call(Contract::clubs));
  one.play_to(12);
  two.play_to(12);
  CHECK(one.session.match().id() != two.session.match().id());
  CHECK(one.stored() == one.session.record());
  CHECK(two.stored() == two.session.record());
  CHECK(one.notice("conflict") == nullptr);
  CHECK(two.notice("conflict") != nullptr);
}

TEST_CASE("on a full disk the match goes on in memory, and is stored whole once there is room") {
  const TempDir folder;
  Desk desk(folder / "m.db");
  desk.session.start(against_novices());
  {
    const FileSizeLimit full(1024);
    desk.play_to(12);
  }
  CHECK(desk.session.match().unsaved());
  CHECK(desk.stored().history.length() == 1);
  desk.session.play(desk.any_move());
  CHECK_FALSE(desk.session.match().unsaved());
  CHECK(desk.stored() == desk.session.record());
  CHECK(load_decisions(desk.library.db(), *desk.session.match().id()).contains({main_line, 4}));
}

TEST_CASE("with a file that is no database, the match goes on and the file is untouched") {
  const TempDir folder;
  const std::string junk(5000, 'x');
  put_file(folder / "m.db", junk);
  Desk desk(folder / "m.db");
  desk.session.start(against_novices());
  desk.play_to(12);
  remember_match(desk.library, against_novices());
  CHECK(desk.session.match().unsaved() == desk.library.fault());
  CHECK(desk.library.fault());
  CHECK(folder_contents(folder.path()) == std::map<std::string, std::string>{{"m.db", junk}});

  const Record unsaved = desk.session.record();
  desk.session.open(finished_record());
  desk.notices.answer(0, 0);
  CHECK(desk.session.record() == unsaved);
}

TEST_CASE("a branch in a record that is stored already makes no second match") {
  Desk desk;
  const MatchId id = import_match(desk.library.db(), finished_record()).id;
  desk.session.open(finished_record());
  desk.session.play(desk.seek_alternative(3));
  CHECK(desk.session.match().id() == id);
  CHECK(count_matches(desk.library.db()) == 1);
  CHECK(desk.stored().history.lines().size() == 2);
}
