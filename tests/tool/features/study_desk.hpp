#pragma once

#include "tests/support/scoped_variable.hpp"
#include "tests/tool/session/desk.hpp"
#include "tool/features/learn/course.hpp"

namespace tric::test {

// The Learn screen's models too.
struct StudyDesk : Desk {
  using Desk::Desk;

  // Updates until nothing is left to read or to work out.
  void calm() {
    workspace.tab = Tab::learn;
    for (int quiet = 0; quiet < 2;) {
      settle();
      course.update();
      quiet = workspace.database.busy() || practice.why.working() ? 0 : quiet + 1;
      std::this_thread::sleep_for(std::chrono::microseconds(200));
    }
  }
  // For what another window does.
  void await(const std::function<bool()>& done) {
    const auto limit = std::chrono::steady_clock::now() + std::chrono::minutes(1);
    for (calm(); !done(); calm()) REQUIRE(std::chrono::steady_clock::now() < limit);
  }
  void practise(const std::string& learner, std::optional<Idea> idea = {}) {
    workspace.ask(Practise{learner, idea});
    calm();
  }
  void reply(std::optional<Move> move) {
    practice.answer(move);
    calm();
  }

  ScopedVariable data{"XDG_DATA_HOME", (folder / "data").c_str()};
  Course course{workspace};
  Practice& practice = course.practice;
  Learners& learners = course.learners;
};

}  // namespace tric::test
