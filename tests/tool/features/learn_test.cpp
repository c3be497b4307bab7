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
