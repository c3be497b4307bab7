// Learners and their own lessons, in one window and in two.

#include "storage/backup.hpp"
#include "storage/statistics.hpp"
#include "storage/tables/schema.hpp"
#include "tests/storage/stored_support.hpp"
#include "tests/tool/features/study_desk.hpp"
#include "tool/platform/files.hpp"
#include "tool/sheets/sheets.hpp"

namespace tric::test {
namespace {

std::vector<std::string> names_of(const Learners& learners) {
  std::vector<std::string> names;
  for (const Learner& learner : learners.all()) names.push_back(learner.name);
  return names;
}

// A lesson, a puzzle and a won match with a mistake, all the current learner's.
MatchId make_progress(StudyDesk& desk) {
  desk.calm();
  Record won = record_won_by({Seat::south});
  won.players[Seat::south].name = desk.course.learner().name;
  const MatchId id = create_match(desk.db(), won).id;
  const Move call = std::get<Move>(won.history.step(1));
  save_review(desk.db(), id, {2, {{2, 1, Seat::south, call, call, 1.5, 0, Verdict::blunder}}});
  desk.learners.finish(desk.course.shelf().entries().front().id);
  desk.course.practise(Idea::duck_under);
  desk.calm();
  desk.reply(std::nullopt);
  desk.practice.leave();
  return id;
}

bool has_that_progress(StudyDesk& desk) {
  desk.calm();
  const bool any = desk.course.shelf().done(0);
  CHECK(desk.practice.log().size() == (any ? 1 : 0));
  CHECK(desk.practice.own_mistakes() == (any ? 1 : 0));
  return any;
}

constexpr std::string_view jack_lesson =
    "format 1\nnote title Cheap wins\nposition\ncontract hearts\nleader west\n"
    "hand south AS JS 2S\nhand west 9S 4S 3D\nhand east TS 5S KS\nplay 9S TS\n"
    "note say One\nnote task Your card?\nplay JS\nnote say Two\n";

void write_on_page(StudyDesk& desk, std::size_t page, const std::string& words) {
  desk.course.maker.turn_to(page);
  desk.course.maker.edit([&](DraftPage& changed) { changed.content.say.reword(words); }, "");
}

void change_last_lesson(StudyDesk& desk) {
  desk.calm();
  desk.course.change(desk.course.shelf().entries().size() - 1);
}

std::string own_words(Database& db) {
  std::string words;
  for (const OwnLesson& own : own_lessons(db)) {
    for (const LessonPage& page : read_lesson(own.text, "").pages) words += page.say.text + ' ';
    words += '|';
  }
  return words;
}

void keep_jack_lesson(StudyDesk& desk) {
  desk.workspace.ask(Link{.kind = Link::Kind::lesson, .text = std::string(jack_lesson)});
  desk.calm();
  desk.course.keep();
  desk.course.leave();
}

}  // namespace

TEST_CASE(
    "learners: all that was done without a name follows the one who claims it, until undone") {
  StudyDesk desk;
  desk.open(make_progress(desk));
  SUBCASE("someone else") {
    desk.learners.choose("Huw");
    CHECK_FALSE(has_that_progress(desk));
  }
  SUBCASE("its owner") {
    desk.learners.take_name("Siân");
    CHECK(has_that_progress(desk));
    CHECK(rankings(desk.db()).at(0).name == "Siân");
    CHECK(desk.session.place.names()[Seat::south] == "Siân");
    desk.answer("learner");
    CHECK_FALSE(has_that_progress(desk));
    CHECK(rankings(desk.db()).at(0).name.empty());
  }
  desk.learners.choose("");
  CHECK(has_that_progress(desk));
}

TEST_CASE("learners: each name stays, and letter case makes no second one") {
  StudyDesk desk;
  for (const char* name : {"Łucja", "Huw", " ŁUCJA ", "huw", "Siôn", "Sion"}) {
    desk.learners.choose(name);
  }
  desk.calm();
  CHECK(names_of(desk.learners) == std::vector<std::string>{"Huw", "Sion", "Siôn", "Łucja", ""});
  desk.learners.choose("łucja");
  desk.calm();
  StudyDesk later(desk.file);
  later.calm();
  CHECK(later.course.learner().name == "Łucja");
}

TEST_CASE("learners: another window follows a renaming, a merge and a deletion") {
  StudyDesk desk;
  desk.learners.choose("Gwen");
  make_progress(desk);
  const Learner gwen = desk.course.learner();
  StudyDesk other(desk.file);
  other.learners.choose("Huw");
  other.calm();
  const Learner huw = other.course.learner();
  const auto becomes = [&desk](const std::string& name) {
    desk.await([&] { return desk.course.learner().name == name; });
    return has_that_progress(desk);
  };

  other.learners.rename(gwen, "HUW");
  other.calm();
  CHECK(other.notice("fault") != nullptr);
  other.learners.rename(gwen, "Gwenno");
  CHECK(becomes("Gwenno"));
  CHECK(rankings(desk.db()).at(0).name == "Gwenno");
  other.learners.choose("Gwen");
  CHECK_FALSE(has_that_progress(other));

  other.learners.merge(gwen, huw);
  CHECK(becomes("Huw"));
  other.learners.remove(huw);
  CHECK_FALSE(becomes(""));
  CHECK(rankings(desk.db()).at(0).name == "Gwen");
  other.calm();
  other.answer("learner");
  other.learners.choose("Huw");
  CHECK(has_that_progress(other));
}

TEST_CASE("learners: the table follows the learner, and a match stays with the one who began it") {
  StudyDesk desk;
  const Place& place = desk.session.place;
  desk.start(against_novices(), false);
  desk.learners.choose("Gwen");
  desk.calm();
  CHECK(place.names()[Seat::south] == "Gwen");
  desk.make(desk.any_move());
  const MatchId id = place.match_id().value();
  desk.learners.choose("Huw");
  desk.calm();
  CHECK(place.names()[Seat::south] == "Huw");
  CHECK_FALSE(place.match_id());
  CHECK(present_names(desk.db(), id)[Seat::south] == "Gwen");
  CHECK(count_seats(desk.db(), desk.course.learner()) == 0);

  desk.practise("HUW");
  CHECK(desk.notice("learner") == nullptr);
  desk.practise("Gwen");
  CHECK(Voice{}(desk.notice("learner")->text) == "Learner: Gwen");
}

TEST_CASE("learners: a puzzle whose answer was seen counts no more, however it comes again") {
  StudyDesk desk;
  desk.practise("Gwen", Idea::duck_under);
  const Link link = desk.practice.link().value();
  desk.reply(std::nullopt);
  for (int again = 0; again < 3; ++again) {
    desk.workspace.ask(link);
    desk.calm();
    CHECK(desk.practice.repeats());
    desk.reply(desk.practice.exercise().puzzle.task.best.front());
    CHECK(desk.practice.answered_rightly());
  }
  CHECK(desk.practice.progress(Idea::duck_under).run == 0);
  CHECK(desk.practice.overall().tries == 1);

  constexpr std::int64_t day = 86'400;
  const std::vector<Attempt> log{{"a", Idea::duck, false, 0},
                                 {"a", Idea::duck, true, day - 1},
                                 {"a", Idea::duck, true, 2 * day - 2},
                                 {"a", Idea::duck, true, 3 * day - 2}};
  CHECK(progress_by_idea(log).at(Idea::duck).run == 1);
}

TEST_CASE("learners: a backup adds all their work once, and their lessons") {
  StudyDesk desk;
  desk.learners.choose("Gwen");
  make_progress(desk);
  keep_jack_lesson(desk);
  desk.learners.rename(desk.course.learner(), "Mair");
  desk.calm();
  const std::filesystem::path early = desk.folder / "early.db";
  desk.db().copy_to(early);

  StudyDesk other;
  other.learners.choose("Gwen");
  other.calm();
  for (int twice = 0; twice < 2; ++twice) load_backup(other.db(), early);
  other.await([&] { return other.learners.all().size() == 3; });
  CHECK_FALSE(has_that_progress(other));
  other.learners.choose("Mair");
  CHECK(has_that_progress(other));
  CHECK(own_words(other.db()) == "One Two |");

  change_last_lesson(desk);
  write_on_page(desk, 0, "Later");
  desk.calm();
  load_backup(desk.db(), early);
  CHECK(own_words(desk.db()) == "Later Two |");
  SUBCASE("a later wording takes the place of an earlier") {
    load_backup(other.db(), desk.file);
    CHECK(own_words(other.db()) == "Later Two |");
  }
  SUBCASE("two that went their own ways both stay") {
    change_last_lesson(other);
    write_on_page(other, 1, "Other");
    other.calm();
    for (int twice = 0; twice < 2; ++twice) load_backup(other.db(), desk.file);
    CHECK(own_words(other.db()) == "One Other |Later Two |");
  }
}

TEST_CASE("own lessons: one is stored as soon as it is made, and so is each change") {
  StudyDesk desk;
  desk.course.maker.make({.record = read_record(std::string(plain_ending))});
  CHECK_FALSE(desk.course.maker.is_saved());
  desk.settle();
  CHECK(desk.course.maker.is_saved());
  CHECK(own_words(desk.db()) == " |");

  run_sql(desk.file, "PRAGMA user_version = 99");
  write_on_page(desk, 0, "Owed");
  desk.calm();
  CHECK_FALSE(desk.course.maker.is_saved());
  CHECK(desk.workspace.database.unsaved());
  desk.course.maker.close();
  change_last_lesson(desk);
  CHECK(desk.course.maker.page().content.say.text == "Owed");
  run_sql(desk.file, "PRAGMA user_version = " + std::to_string(tables::schema().version()));
  desk.workspace.database.retry();
  desk.calm();
  CHECK(own_words(desk.db()) == "Owed |");
}

TEST_CASE("own lessons: two windows' changes are both kept, and each window shows both") {
  StudyDesk desk;
  keep_jack_lesson(desk);
  change_last_lesson(desk);
  StudyDesk other(desk.file);
  change_last_lesson(other);
  write_on_page(desk, 0, "Mine");
  desk.settle();
  write_on_page(other, 1, "Theirs");
  other.calm();
  CHECK(own_words(desk.db()) == "Mine Theirs |");
  CHECK(other.course.maker.draft().pages[0].content.say.text == "Mine");
  desk.await([&] { return desk.course.maker.draft().pages[1].content.say.text == "Theirs"; });

  other.course.maker.discard();
  desk.await([&] { return !desk.course.making(); });
  other.answer("deleted-lesson");
  other.calm();
  CHECK(own_words(desk.db()) == "Mine Theirs |");
}

TEST_CASE("own lessons: changes in an editor and in the maker are both kept") {
  StudyDesk desk;
  const std::filesystem::path file = data_folder() / "lessons" / "jack.358";
  std::filesystem::create_directories(file.parent_path());
  std::string text = "# by hand\n" + std::string(jack_lesson);
  put_file(file, text);
  const auto restart = [&desk] {
    Course started(desk.workspace);
    desk.settle();
  };
  restart();
  change_last_lesson(desk);
  put_file(file, text.replace(text.find("One"), 3, "Editor"));
  write_on_page(desk, 1, "Maker");
  restart();
  CHECK(own_words(desk.db()) == "Editor Maker |");
  CHECK(file_contents(file) == text);

  desk.calm();
  desk.course.maker.discard();
  restart();
  CHECK(own_words(desk.db()).empty());
}

TEST_CASE("own lessons: one with an unfinished page gives no link, and is not played") {
  StudyDesk desk;
  keep_jack_lesson(desk);
  change_last_lesson(desk);
  CHECK(desk.course.link());
  desk.course.maker.turn_to(1);
  desk.course.maker.set_task(DraftPage::Task::options);
  CHECK_THROWS_AS(desk.course.link(), Error);
  const std::string text = desk.course.maker.text();
  CHECK_THROWS_AS(lesson_sheet(read_lesson(text, ""), {}, Language::en), Error);
  desk.course.maker.close();
  desk.calm();
  CHECK_THROWS_AS(desk.course.begin(desk.course.shelf().entries().size() - 1), Error);
  CHECK((desk.course.making() && desk.course.maker.index() == 1));
}

}  // namespace tric::test
