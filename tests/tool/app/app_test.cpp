#include "engine/notation/record_writer.hpp"
#include "storage/match_list.hpp"
#include "tests/tool/app/headless.hpp"
#include "tests/tool/session/desk.hpp"
#include "tool/platform/files.hpp"

using namespace tric;
using namespace tric::test;

TEST_CASE("a control that has just appeared ignores the rest of a double click") {
  const TempDir folder;
  Headless window(folder / "m.db");
  Record record = against_novices().record();
  record.history.append(Move::call(Contract::hearts));
  window.workspace().show(record);
  window.settle();
  const ui::Rect resume = Headless::find("resume").value();
  window.point_at({resume.x + 10, resume.centre().y});
  window.tap();
  window.settle();
  REQUIRE(Headless::find("take-back")->contains(ui::pointer()));
  window.tap();
  window.settle();
  CHECK(window.workspace().session.place.length() == 2);
  window.click("take-back");
  CHECK(window.workspace().session.place.length() == 1);

  window.point_at(Headless::find("new-match")->centre());
  for (int tap = 0; tap < 2; ++tap) {
    window.tap();
    window.settle();
  }
  CHECK(Headless::find("games/start"));
}

TEST_CASE("the computer plays on while another tab is shown") {
  const TempDir folder;
  Headless window(folder / "m.db");
  NewMatch choices = against_novices();
  choices.open_hands = false;
  std::swap(choices.players[Seat::south], choices.players[Seat::east]);
  window.workspace().start(choices);
  window.workspace().go_to(Tab::rankings);
  window.settle();
  CHECK(window.workspace().session.gate.table().turn == Seat::east);
}

TEST_CASE("several files that are dropped are all stored, and a bad one is named") {
  const TempDir folder;
  put_file(folder / "a.358", write_record(finished_record(1)));
  put_file(folder / "bad.358", "format 1\nrounds 4\n");
  put_file(folder / "b.358", write_record(finished_record(2)));
  Headless window(folder / "m.db");
  window.frame({.dropped_files = {folder / "a.358", folder / "bad.358", folder / "b.358"}});
  window.settle();
  Database db(folder / "m.db");
  CHECK(count_matches(db) == 2);
  CHECK(Voice{}(window.workspace().notices.all().at(0).text).find("bad.358:2") !=
        std::string::npos);
}

TEST_CASE(
    "a copy at the end has the branches and their comments, and elsewhere says that it has not") {
  const TempDir folder;
  Headless window(folder / "m.db");
  const Record record = read_record(std::string(plain_ending) + thrown_trick +
                                    "branch 1 after 1\ncomment One.\ncomment Two.\nplay AS\n");
  window.workspace().show(record);
  const KeyPress copy{Key::character, 'c', true};
  window.press(copy);
  CHECK(read_record(ui::clipboard()) == record);
  window.press({Key::left});
  window.press(copy);
  CHECK(read_record(ui::clipboard()).history == record.history.prefix(9));
  CHECK(Voice{}(window.workspace().notices.all().at(0).text).find("without branches") !=
        std::string::npos);
}

TEST_CASE("a hundred branches from one step stay inside the timeline") {
  const TempDir folder;
  Headless window(folder / "m.db");
  Record record = against_novices().record();
  record.history.append(Move::call(Contract::hearts));
  Rng rng(1);
  for (int branch = 0; branch < 100; ++branch) {
    record.history.branch(main_line, 2, random_step(record.history.end(), rng));
  }
  window.workspace().show(record, 2);
  window.settle();
  const ui::Rect strip = Headless::find("timeline/round").value();
  for (const ui::Target& target : ui::last_targets()) {
    if (target.id.starts_with("branch/")) CHECK(target.rect.right() <= strip.right());
  }
  for (const LineId next : {1, 2}) {
    window.click("branch/1");
    CHECK(window.workspace().session.place.line() == next);
  }
}

TEST_CASE("a match that can't be saved gets one warning before the window quits") {
  const TempDir folder;
  put_file(folder / "m.db", std::string(5000, 'x'));
  Headless window(folder / "m.db");
  window.workspace().start(against_novices());
  for (const bool quits : {false, true}) {
    window.press({Key::character, 'q', true});
    CHECK(window.app().quitting() == quits);
  }
}
