// A teacher and some pupils, each with a database of their own and nothing between them but links.
#include "tool/session/homework.hpp"

#include <doctest/doctest.h>

#include <atomic>

#include "storage/backup.hpp"
#include "storage/homework.hpp"
#include "storage/played_rounds.hpp"
#include "tests/support/move_targets.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/refusal_of.hpp"
#include "tests/support/scoped_variable.hpp"
#include "tests/tool/app/layout_check.hpp"
#include "tests/tool/session/desk.hpp"
#include "tool/features/homework/roster.hpp"
#include "tool/session/exercise.hpp"

namespace tric::test {
namespace {

struct School {
  static void paste(Headless& window, const std::string& text) {
    window.settle();
    ui::set_clipboard(text);
    window.press({Key::character, U'v', true});
  }
  static const Maxim& maxim(std::size_t index) { return all_maxims()[index]; }
  // Of two puzzles, on the first two maxims.
  static std::string results(const Learner& pupil, std::vector<bool> right,
                             std::optional<Level> level = {}, const std::string& key = "a") {
    Agenda work{"homework/" + key, "Week " + key};
    for (std::size_t index = 0; index < 2; ++index) {
      Item& item = work.items.emplace_back(Item{Item::Kind::puzzle, std::to_string(index)});
      if (index >= right.size()) continue;
      item.tries = {{"play AH", std::string(maxim(index).keyword), right[index]}};
    }
    return write_link(results_link({pupil, level, work}), "https://example.org/");
  }

  TempDir folder;
  ScopedVariable data{"XDG_DATA_HOME", (folder / "data").c_str()};
  Database db{folder / "teacher.db"};
};

}  // namespace

TEST_CASE_FIXTURE(School, "layout: homework goes out in a link, and first attempts come back") {
  std::string link;
  {
    Headless teacher(folder / "teacher.db");
    teacher.workspace().go_to(Tab::homework);
    look_in_every_shape(teacher, "homework-none");
    teacher.use("homework/new");
    teacher.use("draft/puzzle");
    look_in_every_shape(teacher, "homework-maxims");
    teacher.use("draft/maxim/" + std::string(maxim(9).keyword));
    teacher.use("draft/maxim/" + std::string(maxim(20).keyword));
    teacher.use("draft/chosen");
  }
  {
    Headless teacher(folder / "teacher.db");
    teacher.workspace().go_to(Tab::homework);
    teacher.settle();
    for (const char* id : {"draft/deal", "draft/deal/2"}) teacher.click(id);
    look_in_every_shape(teacher, "homework-draft");
    teacher.use("draft/set");
    look_in_every_shape(teacher, "homework-link");
    teacher.use("link/copy");
    link = ui::clipboard();
  }
  const Agenda set = read_homework(find_link(link).value().text);
  REQUIRE(set.items.size() == 4);

  std::string sent;
  {
    Headless pupil(folder / "pupil.db");
    paste(pupil, "For Friday:\n> " + link);
    for (const bool rightly : {false, true}) {
      pupil.use(rightly ? "puzzle/next" : "agenda/go");
      const Puzzle puzzle = read_puzzles(set.items[rightly ? 1 : 0].text, "").at(0);
      const Move move = rightly ? puzzle.task.best.front() : puzzle.tempting().value();
      for (const std::string& id : targets_for(move)) pupil.use(id);
    }
  }
  {
    Headless pupil(folder / "pupil.db");
    paste(pupil, link);
    look_in_every_shape(pupil, "homework-pupil");
    pupil.use("agenda/send");
    look_in_every_shape(pupil, "homework-name");
    ui::set_clipboard("Siân");
    pupil.press({Key::character, U'v', true});
    pupil.use("sending/go");
    look_in_every_shape(pupil, "homework-send");
    pupil.use("link/copy");
    sent = ui::clipboard();
  }

  Headless teacher(folder / "teacher.db");
  paste(teacher, sent);
  paste(teacher, sent);
  CHECK(teacher.workspace().tab == Tab::homework);
  const Roster roster = read_roster(db);
  REQUIRE(roster.pupils.size() == 1);
  CHECK(roster.pupils[0].name == "Siân");
  const Roster::Tally tally = roster.tally(roster.pupils[0], set.key);
  CHECK(tally.done == 2);
  CHECK(tally.items == 4);
  CHECK(tally.score == Score{1, 2});
  REQUIRE(roster.misses("").size() == 1);
  CHECK(roster.misses("")[0].maxim == &maxim(9));

  std::string chat;
  for (int pupil = 1; pupil < 30; ++pupil) {
    const std::string name = pupil == 3 ? "Gwenllïan Angharad Wynne-Pritchard" : "Łucja";
    chat +=
        "[19:04] 100% done! " +
        results({pupil, name}, {pupil % 2 == 0, pupil % 3 == 0}, Level{pupil / 9.0 - 1, 0.9, 3}) +
        "\n";
  }
  paste(teacher, chat);
  CHECK(read_roster(db).pupils.size() == 30);
  look_in_every_shape(teacher, "homework-roster");
  teacher.use("homework/pupils/29");
  look_in_every_shape(teacher, "homework-one");
  teacher.use("pupil/remove");
  CHECK(read_roster(db).pupils.size() == 29);
  teacher.workspace().notices.answer(teacher.workspace().notices.all().size() - 1, 0);
  teacher.settle();
  CHECK(read_roster(db).pupils.size() == 30);
}

TEST_CASE_FIXTURE(School, "results are taken from a chat that has other links too") {
  const std::string set = write_link(homework_link(new_homework()));
  const std::string ending = write_link({.text = std::string(plain_ending)});
  Headless teacher(folder / "teacher.db");
  paste(teacher, "For Friday: " + set + "\nAnn: " + results({1, "Ann"}, {true}));
  CHECK(read_roster(db).pupils.size() == 1);
  paste(teacher, results({2, "Bob"}, {true}) + "\nLook! " + ending + '\n' +
                     results({3, "Cai"}, {false}) + "\n> " + set);
  CHECK(read_roster(db).pupils.size() == 3);
  CHECK(refusal_of([&] { find_links(set + ' ' + ending); }).starts_with("there is more than"));
}

TEST_CASE_FIXTURE(School, "a pupil who gives a name only to send homework back sends a level too") {
  Desk desk;
  NewMatch choices = learners_match({}, {}, 3);
  choices.seed = 12;
  desk.workspace.start(choices);
  for (desk.until_the_user_is_needed(); desk.session.play.humans_turn();
       desk.until_the_user_is_needed()) {
    desk.make(desk.any_move());
  }
  desk.settle();
  WholeMatch match = load_whole(desk.db(), 1);
  const WholeMatch ungraded = match;
  for (auto& entry : match.attempts.made) {
    const std::optional<Move>& move = entry.second.move;
    if (move) entry.second.grade = Grade{.move = *move, .best = *move};
  }
  store(desk.db(), ungraded, match);
  Agenda work = new_homework();
  work.title = "Week 1";
  work.items = {{Item::Kind::round, "1", "", std::vector<FirstTry>()}};
  keep_agenda(desk.db(), {}, work);
  REQUIRE(form_of(desk.db(), {}).level);

  Headless pupil(desk.file);
  paste(pupil, write_link(homework_link(work)));
  pupil.use("agenda/go");
  paste(pupil, "Siân");
  pupil.use("sending/go");
  pupil.use("link/copy");
  CHECK(read_results(find_link(ui::clipboard()).value().text).level.value().rounds == 1);
}

TEST_CASE_FIXTURE(School, "a link that is ready between two inputs wakes the window") {
  Headless window(folder / "teacher.db");
  window.settle();
  static std::atomic<int> wakes;
  wakes = 0;
  set_waker([] { ++wakes; });
  window.workspace().ask(CopyLink{homework_link(new_homework())});
  set_waker(nullptr);
  CHECK(wakes > 0);
}

TEST_CASE_FIXTURE(School, "a roster counts each first attempt once, however its links come") {
  const Learner ann{7, "Ann"};
  hand_in(db, results(ann, {false, true}, Level{1, 0.5, 9}));
  hand_in(db, results(ann, {false}, Level{-1, 2, 1}) + ' ' + results({8, "ann"}, {false, false}));
  hand_in(db, results(ann, {true, true}));
  hand_in(db, results(ann, {true}, {}, "b"));
  Database copy(folder / "copy.db");
  for (int time = 0; time < 2; ++time) load_backup(copy, folder / "teacher.db");

  for (Database* each : {&db, &copy}) {
    const Roster roster = read_roster(*each);
    REQUIRE(roster.pupils.size() == 2);
    CHECK(roster.pupils[1].name == "ann 2");
    CHECK(roster.pupils[0].level == Level{1, 0.5, 9});
    CHECK(roster.tally(roster.pupils[0], "homework/a").score == Score{1, 2});
    CHECK(roster.tally(roster.pupils[0], "").done == 3);
    CHECK(roster.tally(roster.pupils[1], "homework/b").done == 0);
    const std::vector<Roster::Miss> misses = roster.misses("");
    REQUIRE(misses.size() == 2);
    CHECK(misses[0].maxim == &maxim(0));
    CHECK(misses[0].missed_by == 2);
    CHECK(misses[1].missed_by == 1);
    CHECK(misses[1].met_by == 2);
  }
}

TEST_CASE_FIXTURE(School, "faulty homework and results are refused, with the cause") {
  const std::string good = results({1, "Ann"}, {true});
  const auto handing_in = [this](const std::string& text) {
    return refusal_of([&] { hand_in(db, text); });
  };
  const auto forged = [](const std::string& text) {
    return write_link({.kind = Link::Kind::results, .text = text});
  };
  CHECK(handing_in(good + '\n' + results({2, "Bob"}, {true}).substr(0, 90))
            .starts_with("link 2: this link is cut short"));
  CHECK(handing_in(good + forged(R"({"name": 3})")).starts_with("this link holds no homework"));
  CHECK(handing_in(forged(std::string(70'000, ' '))).find("64 KB") != std::string::npos);
  CHECK(handing_in("See you on Friday").starts_with("there are no results here"));
  CHECK(papers(db, Paper::results).empty());

  Agenda homework = new_homework();
  homework.title = "Week 1";
  homework.items = {{Item::Kind::lesson, "fonts/bold"}};
  CHECK(refusal_of([&] { require_playable(homework); }).ends_with("lacks: fonts/bold"));
  homework.items = {{Item::Kind::puzzle, "1", "no record"}};
  CHECK_THROWS_AS(require_playable(homework), Error);
  CHECK(refusal_of([&] { record_of(homework_link(homework)); }).ends_with("in the window"));
}

}  // namespace tric::test
