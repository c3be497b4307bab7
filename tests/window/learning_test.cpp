#include <doctest/doctest.h>

#include <set>
#include <string>

#include "storage/learners.hpp"
#include "tests/window/driver.hpp"

using namespace tric;
using namespace tric::test;

namespace {

void add_learner(const Window& window, const std::string& name) {
  window.click("learn/learner");
  window.click("learner/name");
  Window::type(name);
  window.click("learner/add");
}

void wait_for_progress(const Window& window, bool any) {
  window.wait_until(any ? "a learner with a lesson done" : "a learner with none",
                    [any](const Window::Frame& shown) {
                      return shown.targets.contains("learn/play") &&
                             shown.targets.contains(any ? "learn/continue" : "learn/start");
                    });
}

}  // namespace

TEST_CASE("a lesson and a puzzle are clicked through, and kept for their learner after a restart") {
  const TempDir folder;
  Database db(folder / "m.db");
  {
    Window window(folder / "m.db", {"--tab", "learn"});
    add_learner(window, "Gwen");
    for (const char* id : {"learn/start", "lesson/next", "lesson/next", "lesson/next", "option/0",
                           "option/1", "lesson/list"}) {
      window.click(id);
    }
    wait_for_progress(window, true);

    window.click("practice/ideas");
    window.click("idea/duck-under");
    std::set<std::string> cards;
    for (const auto& [id, place] : window.wait_for("puzzle/answer").targets) {
      if (id.starts_with("card/")) cards.insert(id);
    }
    // Those that may not be played change nothing.
    for (const std::string& id : cards) {
      window.click(id);
      if (window.frame().targets.contains("puzzle/next")) break;
    }
    for (const char* id : {"puzzle/next", "puzzle/leave", "practice/lessons"}) {
      window.click(id);
    }
    add_learner(window, "Huw");
    wait_for_progress(window, false);
    CHECK(window.quit() == 0);
  }
  const Learner gwen = learners(db).at(0);
  const Learner huw = learners(db).at(1);
  CHECK((gwen.name == "Gwen" && huw.name == "Huw"));
  CHECK(finished_lessons(db, gwen) == std::set<std::string>{"lessons/01-table.358"});
  REQUIRE(attempts_of(db, gwen).size() == 1);
  CHECK(attempts_of(db, gwen).front().idea == Idea::duck_under);

  Window window(folder / "m.db", {"--tab", "learn"});
  CHECK(db.setting("learner") == std::to_string(huw.id));
  window.click("learn/learner");
  window.wait_for("learner/2");  // Gwen, Huw, and no name
  window.click("learner/0");
  wait_for_progress(window, true);
  CHECK(window.quit() == 0);
  CHECK(db.setting("learner") == std::to_string(gwen.id));
}
