#include "storage/match_list.hpp"
#include "storage/own_lessons.hpp"
#include "storage/statistics.hpp"
#include "tests/storage/stored_support.hpp"
#include "tests/tool/session/desk.hpp"

using namespace tric;
using namespace tric::test;

namespace {

struct TwoWindows {
  // Until each has heard of all that the other has stored.
  void agree() {
    for (Desk* desk : {&one, &two}) {
      desk->settle();
      desk->until([desk] { return desk->record() == desk->stored(); });
    }
  }

  TempDir folder;
  Desk one{folder / "m.db"};
  Desk two{folder / "m.db"};
};

void write_note(Desk& desk, int step, const std::string& words) {
  desk.session.place.seek(step);
  StepNote note = desk.session.gate.begin_note();
  note.words.text = words;
  desk.session.gate.change_note(desk.session.gate.begin_note(), note);
}

}  // namespace

TEST_CASE_FIXTURE(TwoWindows, "where two windows make different moves, one becomes a branch") {
  one.start(against_novices());
  two.resume(*one.session.place.match_id());
  one.make(Move::call(Contract::hearts));
  two.session.play.make(Move::call(Contract::clubs));
  agree();
  CHECK(count_matches(one.db()) == 1);
  const History history = one.stored().history;
  CHECK(history.step(1) == Step(Move::call(Contract::hearts)));
  CHECK(history.step(1, 1) == Step(Move::call(Contract::clubs)));
  CHECK(two.notice("conflict") != nullptr);
}

TEST_CASE_FIXTURE(TwoWindows, "a window follows a match that is played or deleted in another") {
  NewMatch closed = against_novices();
  closed.open_hands = false;
  one.start(closed);
  two.resume(1);
  one.play_to(9);
  two.until([&] { return two.session.place.step() == one.session.place.step(); });
  CHECK(two.session.play.own_move());
  CHECK(one.stored().aids.empty());
  CHECK(one.stored().history.lines().size() == 1);

  delete_match(one.db(), 1);
  SUBCASE("deleted") {}
  SUBCASE("purged") { purge_deleted(one.db()); }
  two.session.play.make(two.any_move());
  for (Desk* desk : {&one, &two}) desk->until([desk] { return !desk->session.place.match_id(); });
  CHECK(two.notice("deleted") != nullptr);
  CHECK(count_matches(one.db()) == 0);
}

TEST_CASE_FIXTURE(TwoWindows,
                  "a won record that is changed in two windows is one match, with all") {
  const Record won = record_won_by({Seat::south});
  one.session.open(won);
  two.session.open(won);
  for (const int step : {5, 20}) {
    write_note(one, step, "one");
    write_note(two, step, "two");
    one.session.play.make(one.seek_alternative(step));
    two.session.play.make(two.seek_alternative(step + 40));
    agree();
    for (Desk* desk : {&one, &two}) desk->session.place.show_line(main_line);
  }
  CHECK(count_rankings(one.db()) == 1);
  CHECK(one.stored().notes.size() == 4);
  CHECK(one.stored().history.lines().size() == 5);

  one.session.place.show_line(1);
  one.session.place.delete_branch();
  write_note(two, 9, "more");
  agree();
  CHECK(one.stored().notes.size() == 5);
  CHECK(one.stored().history.lines().size() == 4);
  one.session.play.undo();
  agree();
  CHECK(two.record().notes.size() == 5);
  CHECK(two.history().lines().size() == 5);
}

TEST_CASE("a record of another play of the same cards is a match of its own") {
  Desk desk;
  for (const Contract contract : {Contract::hearts, Contract::clubs}) {
    Record record = against_novices().record();
    record.history.append(Move::call(contract));
    desk.session.open(record);
    write_note(desk, 1, "why");
    desk.settle();
  }
  CHECK(count_matches(desk.db()) == 2);
}

TEST_CASE("a finished match has no move to take back, and undoing brings back a branch") {
  Desk desk;
  desk.session.open(read_record(plain_ending));
  desk.session.play.resume();
  desk.play_to(10);
  CHECK_FALSE(desk.session.play.can_take_back());
  desk.make(desk.seek_alternative(1));
  const Record whole = desk.record();
  desk.session.place.delete_branch();
  desk.session.play.undo();
  desk.session.play.undo();
  desk.settle();
  CHECK(desk.stored() == whole);
}

TEST_CASE("a part of a review does not count, and goes on when its match is opened") {
  Desk desk;
  const MatchId id = import_match(desk.db(), record_won_by({Seat::south})).id;
  const Move call = std::get<Move>(load_match(desk.db(), id).record.history.step(1));
  save_review(desk.db(), id, {.grades = {{2, 1, Seat::south, call, call, 0.5}}});
  CHECK_FALSE(list_matches(desk.db()).at(0).reviewed);
  const PlayerStatistics south = player_statistics(desk.db()).at(0);
  CHECK(form_of(rounds_of(desk.db(), south)).losses.empty());
  desk.open(id);
  desk.until([&] { return list_matches(desk.db()).at(0).reviewed; });
  CHECK(form_of(rounds_of(desk.db(), south)).losses.size() == 1);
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

TEST_CASE(
    "a review is stored when it is done, whatever is on the table, and brings back no match") {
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
    desk.until([&] { return !any_work_running() && !desk.session.place.match_id(); });
    desk.frame();
    desk.settle();
    CHECK(count_matches(desk.db()) == 0);
  }
}

TEST_CASE("a change that storage refuses is told of, even after its maker has closed") {
  Desk desk;
  Kept<OwnLesson>(desk.workspace.database, {.text = "no lesson"}).save();
  desk.settle();
  REQUIRE(desk.notice("fault") != nullptr);
  CHECK(Voice{}(desk.notice("fault")->text).starts_with("Your latest work is not saved: "));
}
