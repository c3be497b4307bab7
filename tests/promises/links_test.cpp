// A link never expires: these were copied from the window of version 1.1.

#include <doctest/doctest.h>

#include "engine/study/lesson.hpp"
#include "engine/study/puzzle.hpp"
#include "tests/support/paths.hpp"
#include "tool/session/link.hpp"

namespace tric::test {

TEST_CASE("each kind of link that 1.1 made opens at its place") {
  const auto link_to = [](const std::string& kind) {
    return find_link(file_contents(source_dir() / "tests/fixtures/1.1" / (kind + ".link"))).value();
  };
  const Link match = link_to("match");
  CHECK((match.kind == Link::Kind::match && match.step == 3));
  CHECK(match.viewer == Viewer::of(Seat::south));
  const Record record = record_of(match);
  CHECK((record.title == "Cheap wins" && record.history.length() == 10));
  CHECK(record.notes == std::vector<Note>{{3, "say", "You play last."}});

  const Link lesson = link_to("lesson");
  CHECK((lesson.kind == Link::Kind::lesson && lesson.step == 1));
  CHECK(read_lesson(lesson.text, link_name).pages.at(1).say.text == "Siân, ile trzeba? 100% # teg");

  const Link puzzle = link_to("puzzle");
  CHECK(puzzle.kind == Link::Kind::puzzle);
  const Puzzle read = read_puzzles(puzzle.text, link_name).at(0);
  CHECK((read.idea == Idea::duck_under && read.history.length() == puzzle.step));
  // The attempt at it is remembered by this key.
  CHECK(file_contents(source_dir() / "tests/fixtures/1.1/learners.db").find(read.key()) !=
        std::string::npos);
}

}  // namespace tric::test
