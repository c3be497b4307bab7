// The window under a finger, at a tablet's size and a phone's.
#include <doctest/doctest.h>

#include <string>
#include <utility>

#include "engine/rules/games.hpp"
#include "tests/support/move_targets.hpp"
#include "tests/tool/app/headless.hpp"
#include "tests/tool/session/desk.hpp"
#include "tool/ui/finger.hpp"

namespace tric::test {
namespace {

constexpr ui::Size phone_window{390, 664};
constexpr ui::Size tablet_window{964, 1300};

}  // namespace

TEST_CASE("a first visit on a phone opens the learner's table") {
  const TempDir folder;
  Headless window(folder / "m.db");
  window.resize(phone_window);
  window.app().welcome();
  window.settle();
  CHECK(window.workspace().settings.on(Setting::learners_table));
  CHECK_FALSE(window.workspace().session.gate.viewer().sees(Seat::west));

  for (const char* id : {"menu", "menu/new-match", "games/start"}) {
    window.touch(id);
    window.settle();
  }
  CHECK_FALSE(window.workspace().session.gate.viewer().sees(Seat::west));
  CHECK(window.workspace().session.place.aids().empty());
}

TEST_CASE("a round is played by finger on a phone, on cards that are large enough to hit") {
  const TempDir folder;
  Headless window(folder / "m.db");
  const Session& session = window.workspace().session;
  NewMatch choices = against_novices();
  choices.open_hands = false;
  choices.learners_table = true;
  window.workspace().start(choices);
  window.resize(phone_window);
  int moves = 0;
  for (; session.gate.table().turn && moves < 30; ++moves) {
    for (const ui::Target& target : ui::last_targets()) {
      if (!target.id.starts_with("card/")) continue;
      CAPTURE(target.id);
      REQUIRE(target.rect.w >= 35);
      REQUIRE(target.rect.h >= 54);
    }
    for (const std::string& id : targets_for(first_legal_move(session.gate.table().legal))) {
      window.touch(id);
    }
    window.settle();
    if (Headless::find("coach/anyway")) window.touch("coach/anyway");
    window.settle();
  }
  CHECK(moves == 18);
  CHECK(Headless::find("sheet"));
}

TEST_CASE("a puzzle is answered, and a match set up, by finger on a phone") {
  const TempDir folder;
  Headless window(folder / "m.db");
  window.resize(phone_window);
  for (const char* id : {"tab/2", "practice/start", "puzzle/answer", "puzzle/next", "menu",
                         "menu/new-match", "games/game/sergeant-major", "games/start"}) {
    window.touch(id);
    window.settle();
  }
  CHECK(window.workspace().session.place.setup().rules == rules_of(Game::sergeant_major));
}

TEST_CASE("a drag scrolls, and presses nothing") {
  const TempDir folder;
  Headless window(folder / "m.db");
  window.workspace().go_to(Tab::learn);
  window.resize(phone_window);
  const ui::Point from = Headless::find("lesson/2")->centre();
  window.touch(from, from - ui::Point{0, 200});
  window.settle();
  REQUIRE(Headless::find("lesson/2"));
  CHECK(Headless::find("lesson/2")->centre().y == doctest::Approx(from.y - 200).epsilon(0.03));
}

TEST_CASE("a finger presses what it only just misses, but not what it is held on for a tip") {
  const TempDir folder;
  Headless window(folder / "m.db");
  window.settle();
  window.touch("rules", 0.7);
  window.settle();
  CHECK_FALSE(Headless::find("rules/close"));
  const ui::Rect button = Headless::find("rules").value();
  const ui::Point above{button.centre().x, button.y - 6};
  window.touch(above, above);
  window.settle();
  CHECK(Headless::find("rules/close"));
}

TEST_CASE("a tap that presses nothing stands for a hover, until the next touch") {
  ui::Finger finger;
  finger.follow({10, 10}, true, 0);
  CHECK_FALSE(finger.shows_tips());
  finger.follow({12, 11}, false, 0.1);
  finger.follow({12, 11}, false, 5);
  CHECK((finger.hovers() && finger.shows_tips()));
  finger.follow({90, 90}, false, 6);
  CHECK_FALSE(finger.hovers());
  finger.follow({90, 90}, true, 6.01);
  finger.follow({90, 90}, false, 6.1);
  finger.spend();
  CHECK_FALSE(finger.hovers());
}

TEST_CASE("an upright tablet has each tab's buttons in sight") {
  const TempDir folder;
  Headless window(folder / "m.db");
  window.workspace().show(finished_record(), 0);
  window.resize(tablet_window);
  for (const auto& [tab, id] : {std::pair("tab/3", "matches/export-all"),
                                {"tab/4", "lab/play-on"},
                                {"tab/2", "learn/open"},
                                {"tab/1", "more"}}) {
    window.touch(tab);
    window.settle();
    const std::string wanted = id;
    CHECK_MESSAGE(Headless::find(wanted).has_value(), wanted);
  }
}

}  // namespace tric::test
