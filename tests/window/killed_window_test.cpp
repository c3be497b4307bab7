#include <doctest/doctest.h>

#include <chrono>
#include <cstdlib>
#include <thread>

#include "tests/storage/stored_support.hpp"
#include "tests/window/driver.hpp"

using namespace tric;
using namespace tric::test;

// TRIC_KILLS=300 makes a long run of this.
TEST_CASE("a killed window has stored every step that it showed, and offers to resume") {
  const char* asked = std::getenv("TRIC_KILLS");
  const int kills = asked != nullptr ? std::stoi(asked) : 4;
  const TempDir folder;
  const std::filesystem::path file = folder / "m.db";
  Rng rng(5);
  History before;
  for (int kill = 0; kill < kills; ++kill) {
    MatchId id = 0;
    {
      Database db(file);
      db.set_setting("pace", "quick");
      if (!match_to_resume(db)) {
        Record record = first_steps(played_record(rng.next(), 18), 5);
        for (const Seat seat : all_seats) record.players[seat].kind = "novice";
        create_match(db, record);
        before = record.history;
      }
      id = *match_to_resume(db);
    }
    Window window(file);
    window.click("notice/welcome/0");
    window.wait_until("a move",
                      [&](const Window::Frame& shown) { return shown.steps > before.length(); });
    std::this_thread::sleep_for(std::chrono::milliseconds(rng.below(350)));
    window.kill();

    CHECK(ask_sql(file, "PRAGMA integrity_check") == "ok");
    Database db(file);
    const History after = load_match(db, id).record.history;
    REQUIRE(after.length() >= window.frame().steps);
    CHECK(after.prefix(before.length()) == before);
    const bool moved = std::holds_alternative<Move>(after.step(after.length() - 1));
    CHECK(load_decisions(db, id).contains({main_line, after.length() - 1}) == moved);
    before = after;
  }
}
