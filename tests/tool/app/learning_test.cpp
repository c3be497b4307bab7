#include <doctest/doctest.h>
#include <imgui.h>

#include <string>

#include "engine/study/lesson_run.hpp"
#include "storage/learners.hpp"
#include "tests/support/move_targets.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/scoped_variable.hpp"
#include "tests/tool/app/headless.hpp"
#include "tests/tool/app/lesson_walk.hpp"
#include "tool/resources/resources.hpp"

namespace tric::test {
namespace {

void click_on(Headless& window, const std::string& id) {
  const std::optional<ui::Rect> rect = Headless::find(id);
  REQUIRE_MESSAGE(rect.has_value(), "nothing to click: ", id);
  window.point_at(rect->centre());
  window.tap();
  window.frame();
}

// An option may lie below the words, which are then pushed up.
void touch_on_phone(Headless& window, const std::string& id) {
  CAPTURE(id);
  for (int swipe = 0; swipe < 8 && Headless::find(id).value_or(ui::Rect{}).h < 30; ++swipe) {
    window.touch({180, 600}, {180, 540});
  }
  REQUIRE(Headless::find(id).value().w >= 32);
  window.touch(id);
}

}  // namespace

TEST_CASE("every lesson can be clicked through, and the last of a course leads to the table") {
  const TempDir folder;
  const ScopedVariable data("XDG_DATA_HOME", (folder / "data").c_str());
  Headless window(folder / "m.db");
  Workspace& workspace = window.workspace();
  workspace.go_to(Tab::learn);
  window.settle();
  Database db(folder / "m.db");
  int number = 0;
  int matches = 0;
  for (const Resource& file : resources_in("lessons/")) {
    CAPTURE(file.name);
    const Lesson lesson = read_lesson(file.bytes, file.name);
    ++number;
    if (!Headless::find("lesson/next")) window.click("lesson/" + std::to_string(number));
    click_through(window, LessonRun(lesson), click_on);
    window.settle();
    REQUIRE(finished_lessons(db, {}).contains(std::string(file.name)));

    window.click("lesson/next");
    if (workspace.tab != Tab::table) continue;
    ++matches;
    CHECK(workspace.settings.on(Setting::learners_table));
    CHECK(workspace.session.place.setup().rules == lesson.scenes.front().history.setup().rules);
    workspace.go_to(Tab::learn);
    window.settle();
  }
  CHECK(matches == 2);  // after the strategy, and after the other games
  CHECK_FALSE(Headless::find("learn/start").has_value());
}

TEST_CASE("the lessons on the rules can be done by finger on a phone") {
  const TempDir folder;
  const ScopedVariable data("XDG_DATA_HOME", (folder / "data").c_str());
  Headless window(folder / "m.db");
  window.workspace().go_to(Tab::learn);
  window.resize({390, 664});
  window.touch("learn/start");
  Database db(folder / "m.db");
  for (const Resource& file : resources_in("lessons/")) {
    CAPTURE(file.name);
    const Lesson lesson = read_lesson(file.bytes, file.name);
    if (!lesson.tip.empty()) break;
    window.settle();
    click_through(window, LessonRun(lesson), touch_on_phone);
    window.settle();
    REQUIRE(finished_lessons(db, {}).contains(std::string(file.name)));
    window.touch("lesson/next");
  }
  CHECK(finished_lessons(db, {}).size() == 10);
}

TEST_CASE("a clicker alone takes a class through a lesson, its tasks too") {
  const TempDir folder;
  const ScopedVariable data("XDG_DATA_HOME", (folder / "data").c_str());
  Headless window(folder / "m.db");
  window.workspace().go_to(Tab::learn);
  window.settle();
  window.click("lesson/2");
  window.press({Key::f5});
  Database db(folder / "m.db");
  for (int press = 0; press < 40 && finished_lessons(db, {}).empty(); ++press) {
    window.press({Key::page_down});
  }
  CHECK(finished_lessons(db, {}).size() == 1);
  CHECK(window.workspace().presenting);
}

TEST_CASE("a lesson file that is not UTF-8 opens once its encoding is chosen") {
  const TempDir folder;
  const ScopedVariable data("XDG_DATA_HOME", (folder / "data").c_str());
  put_file(
      folder / "own.358",
      "player south human Si\xe2n\nnote title Mine\nnote rule 2\nposition\ncontract notrump\n"
      "taken south 7 west 5 east 3\nhand south AS\nhand west KS\nhand east QS\nnote say Look.\n");
  Headless window(folder / "m.db");
  window.workspace().go_to(Tab::learn);
  window.settle();
  window.click("learn/open");
  for (const char letter : (folder / "own.358").string()) {
    window.frame({.press = {Key::character, static_cast<char32_t>(letter)}});
  }
  window.settle();
  window.click("file/accept");
  window.click("encoding/windows-1250");
  CHECK(Headless::find("lesson/next").has_value());
}

TEST_CASE("a double tap anywhere on a Next is one press") {
  const TempDir folder;
  const ScopedVariable data("XDG_DATA_HOME", (folder / "data").c_str());
  Headless window(folder / "m.db");
  const auto tap_twice = [&window](const std::string& id) {
    const ui::Rect rect = Headless::find(id).value();
    window.point_at({rect.x + 2, rect.y + 2});
    window.tap();
    window.settle();
    ImGui::GetIO().MousePos = {rect.right() - 2, rect.bottom() - 2};
    window.frame();
    window.tap();
    window.settle();
  };
  window.workspace().go_to(Tab::learn);
  window.settle();
  window.click("lesson/1");
  tap_twice("lesson/next");
  window.click("lesson/next");
  CHECK_FALSE(Headless::find("option/0"));
  window.click("lesson/next");
  CHECK(Headless::find("option/0"));

  window.click("lesson/list");
  window.click("practice/start");
  tap_twice("puzzle/answer");
  tap_twice("puzzle/next");
  CHECK(Headless::find("puzzle/answer"));
  Database db(folder / "m.db");
  CHECK(attempts_of(db, {}).size() == 1);
}

TEST_CASE("a new learner is asked whose the progress without a name is, and can be changed") {
  const TempDir folder;
  const ScopedVariable data("XDG_DATA_HOME", (folder / "data").c_str());
  Database db(folder / "m.db");
  finish_lesson(db, {}, "lessons/01-table.358");
  Headless window(folder / "m.db");
  window.workspace().go_to(Tab::learn);
  window.settle();
  const auto click = [&window](const std::vector<std::string>& ids) {
    for (const std::string& id : ids) window.click(id);
  };
  const auto type = [&window](const std::string& words) {
    ui::set_clipboard(words);
    window.press({.key = Key::character, .character = 'v', .control = true});
  };
  click({"learn/learner"});
  type("Huw");
  click({"learner/add", "learner/not-mine"});
  CHECK(finished_lessons(db, {0, "Huw"}).empty());

  click({"learn/learner", "learner/1", "learn/learner"});
  type("Gwen");
  click({"learner/add", "learner/mine", "learn/learner", "learner/0/change", "learner/new-name"});
  type("no");
  click({"learner/rename"});
  CHECK(finished_lessons(db, {0, "Gwenno"}).size() == 1);
  click({"learn/learner", "learner/0/change", "learner/merge", "learner/merge/0"});
  CHECK(finished_lessons(db, {0, "Huw"}).size() == 1);
  click({"learn/learner", "learner/0/change", "learner/delete"});
  CHECK(learners(db).size() == 1);
  click({"notice/learner/0"});
  CHECK(Headless::find("learn/continue"));
}

}  // namespace tric::test
