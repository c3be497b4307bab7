#include <doctest/doctest.h>

#include "engine/notation/record_reader.hpp"
#include "storage/match_store.hpp"
#include "tests/window/driver.hpp"

using namespace tric;
using namespace tric::test;

TEST_CASE("at the learner's table the coach warns, says why, shows it, and lets the move be made") {
  const TempDir folder;
  Database db(folder / "m.db");
  db.set_setting("learners-table", "on");
  create_match(db, read_record("player south human\nplayer west pupil\nplayer east pupil\n"
                               "position\ncontract notrump\ntaken south 6 west 4 east 3\n"
                               "hand south AS KS 2H\nhand west AH KH QH\nhand east JH TH 9H\n"));
  Window window(folder / "m.db");
  for (const char* id : {"notice/welcome/0", "card/2H", "coach/answer", "why/open", "why/show",
                         "why/better", "why/close"}) {
    window.click(id);
  }
  const Window::Frame calm = window.wait_for("coach/anyway");
  CHECK(calm.steps == 1);
  CHECK_FALSE(calm.targets.contains("timeline/match"));
  window.click("coach/anyway");
  window.wait_until("the move", [](const Window::Frame& shown) { return shown.step >= 2; });
  window.click("full-window");
  window.wait_for("timeline/match");
  CHECK(window.quit() == 0);
  CHECK(load_match(db, 1).record.aids == AidSet{Aid::hints});
  CHECK(db.setting("learners-table") == "off");
}
