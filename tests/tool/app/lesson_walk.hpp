#pragma once

#include <doctest/doctest.h>

#include <functional>
#include <string>

#include "engine/study/lesson_run.hpp"
#include "tests/support/move_targets.hpp"
#include "tests/tool/app/headless.hpp"

namespace tric::test {

// `run` knows the answers, and is kept in step with the window.
inline void click_through(Headless& window, LessonRun run,
                          const std::function<void(Headless&, const std::string&)>& press) {
  using State = LessonRun::State;
  while (run.state() != State::finished) {
    const LessonPage& page = run.page();
    if (run.state() == State::reading) {
      press(window, "lesson/next");
      run.next();
    } else if (run.state() == State::choosing) {
      std::size_t option = 0;
      while (!page.options.at(option).right) ++option;
      press(window, "option/" + std::to_string(option));
      run.choose(option);
    } else if (run.state() == State::moving) {
      const Move move = std::get<Move>(run.scene().history.step(page.step));
      for (const std::string& id : targets_for(move)) press(window, id);
      REQUIRE(run.attempt(move));
    } else {
      window.frame({}, 0.81);
      run.advance();
    }
  }
}

}  // namespace tric::test
