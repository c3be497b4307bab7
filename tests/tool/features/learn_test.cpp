#include "tests/tool/session/desk.hpp"
#include "tool/features/learn/lesson_shelf.hpp"
#include "tool/resources/resources.hpp"

namespace tric::test {

TEST_CASE("lesson progress is remembered, also when two windows make it") {
  const TempDir dir;
  {
    Desk desk(dir / "a.db");
    Desk other_desk(dir / "a.db");
    LessonShelf shelf(desk.workspace.database, dir / "none");
    LessonShelf other(other_desk.workspace.database, dir / "none");
    CHECK(shelf.first_to_do() == 0U);
    shelf.mark_done(0);
    other.mark_done(2);
    desk.settle();
    other_desk.settle();
  }
  Desk desk(dir / "a.db");
  LessonShelf shelf(desk.workspace.database, dir / "none");
  shelf.follow("");
  desk.settle();
  CHECK(shelf.done(0));
  CHECK(shelf.done(2));
  CHECK(shelf.first_to_do() == 1U);

  // What was read for one learner is not taken for the next.
  shelf.follow("");
  shelf.follow("Gwen");
  desk.settle();
  CHECK_FALSE(shelf.done(0));
}

TEST_CASE("a teacher's lessons join the shelf, and a broken one is named and left out") {
  const TempDir dir;
  const std::string lesson = file_contents(source_dir() / "samples/lessons/02-trick.358");
  put_file(dir / "good.358", lesson);
  put_file(dir / "bad.358", lesson + "note sya Hello\n");
  put_file(dir / "notes.txt", "not a lesson");
  Desk desk;
  LessonShelf shelf(desk.workspace.database, dir.path());
  const std::size_t built_in = resources_in("lessons/").size();
  REQUIRE(shelf.entries().size() == built_in + 1);
  CHECK_FALSE(shelf.entries().back().group.has_value());
  desk.settle();
  REQUIRE(shelf.remarks().size() == 1);
  CHECK(Voice{}(shelf.remarks()[0]).find("unknown note sya") != std::string::npos);

  put_file(dir / "good.358", lesson + "note title Anew\n");
  CHECK(shelf.add_file(dir / "good.358") == built_in);
  CHECK_THROWS_AS(shelf.add_file(dir / "missing.358"), Error);
  CHECK(shelf.entries().back().lesson.title.text == "Anew");
}

}  // namespace tric::test
