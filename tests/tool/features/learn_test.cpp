#include "storage/backup.hpp"
#include "storage/sql/connection.hpp"
#include "tests/tool/features/study_desk.hpp"
#include "tool/resources/resources.hpp"

namespace tric::test {

TEST_CASE("lesson progress is remembered, also when two windows make it") {
  StudyDesk desk;
  StudyDesk other(desk.file);
  const LessonShelf& shelf = desk.course.shelf();
  CHECK(shelf.first_to_do() == 0U);
  desk.learners.finish(shelf.entries()[0].id);
  other.learners.finish(shelf.entries()[2].id);
  desk.await([&] { return shelf.done(2); });
  CHECK(shelf.done(0));
  CHECK(shelf.first_to_do() == 1U);
  other.calm();

  // What was read for one learner is not taken for the next.
  desk.learners.choose("Huw");
  desk.learners.choose("");
  desk.course.update();
  desk.learners.choose("Gwen");
  desk.calm();
  CHECK_FALSE(shelf.done(0));
}

TEST_CASE("a lesson that was finished in 1.1 stays finished, in its database and from a backup") {
  const std::vector<std::pair<std::string, std::string>> titles_now{
      {"15-counting", "Count the cards"},
      {"16-in-a-trick", "Second and last to play"},
      {"17-fishing", "Get the most from the exchange"},
      {"18-danger", "No tricks: getting rid of danger"},
      {"19-long-suits", "Work your long suit"},
      {"20-calling", "Count your six cards, and call"},
      {"21-draw-trumps", "Trumps, and suits to leave alone"},
      {"22-guards", "What to throw away"},
      {"23-ducking", "No tricks: following suit"},
      {"24-force-ruff", "Trumps, and suits to leave alone"},
      {"25-keep-control", "Trumps, and suits to leave alone"},
      {"26-polish", "Polish 3-5-8"},
      {"27-sergeant-major", "Sergeant Major"},
      {"28-nine-five-two", "Nine-five-two"}};
  const TempDir dir;
  for (const char* name : {"old.db", "backup.db"}) {
    put_file(dir / name, file_contents(source_dir() / "tests/fixtures/1.1/learners.db"));
    sql::Connection old(dir / name, sql::Connection::Mode::existing);
    for (const auto& [file, title] : titles_now) {
      old.run("INSERT INTO finished_lessons VALUES (?, ?)", file, "lessons/" + file + ".358");
    }
  }
  {
    Database loaded(dir / "new.db");
    load_backup(loaded, dir / "backup.db");
  }
  for (const char* name : {"old.db", "new.db"}) {
    StudyDesk desk(dir / name);
    const LessonShelf& shelf = desk.course.shelf();
    desk.calm();
    for (const auto& [learner, title] : titles_now) {
      desk.learners.choose(learner);
      desk.calm();
      std::vector<std::string> done;
      for (std::size_t index = 0; index < shelf.entries().size(); ++index) {
        if (shelf.done(index)) done.push_back(shelf.entries()[index].lesson.title.text);
      }
      CHECK(done == std::vector{title});
    }
  }
}

TEST_CASE("a teacher's lessons join the shelf, and a broken one is named and left out") {
  const TempDir dir;
  const std::string lesson = file_contents(source_dir() / "samples/lessons/02-trick.358");
  put_file(dir / "good.358", lesson);
  put_file(dir / "bad.358", lesson + "note sya Hello\n");
  put_file(dir / "notes.txt", "not a lesson");
  StudyDesk desk;
  LessonShelf shelf(desk.workspace.database, desk.learners, dir.path());
  desk.until([&] {
    shelf.update(0);
    return !desk.workspace.database.busy();
  });
  const std::size_t built_in = resources_in("lessons/").size();
  REQUIRE(shelf.entries().size() == built_in + 1);
  CHECK_FALSE(shelf.entries().back().group.has_value());
  const std::vector<Text> remarks = shelf.take_remarks();
  REQUIRE(remarks.size() == 1);
  CHECK(Voice{}(remarks[0]).find("unknown note sya") != std::string::npos);

  put_file(dir / "good.358", lesson + "note title Anew\n");
  CHECK(shelf.add_file(dir / "good.358") == built_in);
  CHECK_THROWS_AS(shelf.add_file(dir / "missing.358"), Error);
  CHECK(shelf.entries().back().lesson.title.text == "Anew");
}

}  // namespace tric::test
