// Lessons and puzzles, in three languages and four shapes of window.
#include <doctest/doctest.h>

#include <string>

#include "engine/study/lesson_run.hpp"
#include "tests/support/move_targets.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/scoped_variable.hpp"
#include "tests/tool/app/layout_check.hpp"
#include "tool/resources/resources.hpp"

namespace tric::test {
namespace {

struct Schoolroom {
  TempDir folder;
  ScopedVariable data{"XDG_DATA_HOME", (folder / "data").c_str()};
  Headless window{folder / "m.db"};

  Schoolroom() {
    window.workspace().go_to(Tab::learn);
    window.settle();
  }
};

// Each page as it opens and, where it sets a task, after a wrong try. `run` knows the answers.
void walk_lesson(Headless& window, LessonRun run, const std::string& name) {
  using State = LessonRun::State;
  const auto press = [&](const std::string& id) { window.use(id, false); };
  const auto make = [&](const Move& move) {
    for (const std::string& id : targets_for(move)) press(id);
  };
  const auto see = [&](const char* state) {
    window.frame();
    look(name + '-' + std::to_string(run.page_index() + 1) + state);
  };
  while (run.state() != State::finished) {
    if (run.state() == State::playing) {
      window.frame({}, 0.81);
      run.advance();
      continue;
    }
    see("");
    if (run.state() == State::reading) {
      press("lesson/next");
      run.next();
    } else if (run.state() == State::choosing) {
      const std::vector<LessonOption>& options = run.page().options;
      const auto first = [&](bool right) {
        return static_cast<std::size_t>(std::ranges::find(options, right, &LessonOption::right) -
                                        options.begin());
      };
      press("option/" + std::to_string(first(false)));
      see("-wrong");
      press("option/" + std::to_string(first(true)));
      run.choose(first(true));
    } else {
      const LegalMoves legal = run.match().legal();
      const std::vector<Move> moves =
          legal.phase == Phase::discard ? std::vector<Move>() : legal.list();
      const auto wrong =
          std::ranges::find_if(moves, [&](const Move& move) { return !run.is_right(move); });
      if (wrong != moves.end()) {
        make(*wrong);
        window.settle();
        see("-wrong");
      }
      make(run.asked_move());
      run.attempt(run.asked_move());
    }
  }
  see("-done");
}

}  // namespace

TEST_CASE("layout: every page of every lesson") {
  for (const WindowShape& shape : every_shape()) {
    Schoolroom at;
    take_shape(at.window, shape);
    int number = 0;
    for (const Resource& file : resources_in("lessons/")) {
      const std::string name = std::to_string(++number);
      CAPTURE(name);
      at.window.use("lesson/" + name);
      walk_lesson(at.window, LessonRun(read_lesson(file.bytes, file.name)), "lesson-" + name);
      at.window.use("lesson/list");
    }
  }
}

TEST_CASE("layout: the lists of lessons and of ideas") {
  Schoolroom at;
  look_in_every_shape(at.window, "lessons");
  at.window.use("practice/ideas");
  look_in_every_shape(at.window, "ideas");
}

TEST_CASE("layout: a puzzle of every fourth idea, with its answer and its reason") {
  Schoolroom at;
  at.window.use("practice/ideas");
  int count = 0;
  for (const Idea idea : all_ideas()) {
    const std::string name(keyword(idea));
    if (!Headless::has("idea/" + name) || count++ % 4 != 0) continue;
    at.window.use("idea/" + name);
    look_in_every_shape(at.window, "puzzle-" + name);
    at.window.use("puzzle/answer");
    look_in_every_shape(at.window, "answer-" + name);
    if (Headless::has("why/open")) {
      at.window.use("why/open");
      look_in_every_shape(at.window, "reason-" + name);
    }
    at.window.use("puzzle/leave");
  }
  CHECK(count > 20);
}

TEST_CASE("layout: a lesson in front of a class") {
  Schoolroom at;
  at.window.use("lesson/1");
  at.window.workspace().present(true);
  for (int page = 1; page <= 4; ++page) {
    look_in_every_shape(at.window, "class-" + std::to_string(page));
    at.window.use("presenting/on");
  }
}

}  // namespace tric::test
