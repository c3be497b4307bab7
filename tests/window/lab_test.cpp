#include <doctest/doctest.h>

#include "engine/notation/words.hpp"
#include "engine/rules/games.hpp"
#include "storage/match_list.hpp"
#include "storage/own_cases.hpp"
#include "storage/own_games.hpp"
#include "tests/window/driver.hpp"

using namespace tric;
using namespace tric::test;

namespace {

void click_each(const Window& window, std::initializer_list<const char*> ids) {
  for (const char* id : ids) window.click(id);
}

void type_into(const Window& window, const char* id, const std::string& text) {
  window.click(id);
  Window::type(text);
}

}  // namespace

TEST_CASE(
    "a round is set up in the lab, moved through every phase, stored and kept in the gallery") {
  const TempDir folder;
  Database db(folder / "m.db");
  {
    Window window(folder / "m.db", {"--tab", "lab"});
    window.click("lab/clear");
    type_into(window, "lab/typed/south", "AS KS QS JS 2H 3H 2D 3D 4D 5D");
    // West has no hearts, so the gift comes back.
    click_each(window, {"lab/wishes",
                        "wish/add",
                        "wish/deal",
                        "lab/past",
                        "past/east/clubs",
                        "past/close",
                        "lab/rule/gift-counts",
                        "lab/call/spades",
                        "lab/card/2H",
                        "lab/card/AS",
                        "lab/card/AS",
                        "lab/card/2D",
                        "lab/card/3D",
                        "lab/card/4D",
                        "lab/card/5D",
                        "lab/discard",
                        "lab/card/KS",
                        "lab/save",
                        "lab/save/0",
                        "lab/save",
                        "lab/save/2"});
    type_into(window, "own-case/title", "Our quarrel");
    Window::press({"Return"});
    window.wait_for("case/delete");
    CHECK(window.quit() == 0);
  }
  const History stored = load_match(db, 1).record.history;
  const Round& round = stored.end().whole_round();
  CHECK(stored.length() == 7);
  CHECK(stored.setup().rules == RuleSet{HouseRule::gift_counts});
  CHECK(stored.setup().used[Seat::east] == ContractSet{Contract::clubs});
  CHECK(round.deal().first_six[Seat::south] == parse_hand("AS KS QS JS 2H 3H"));
  CHECK(round.deal().hands[Seat::west].in(Suit::hearts).empty());
  CHECK(round.discards() == parse_hand("2D 3D 4D 5D"));
  REQUIRE(own_cases(db).size() == 1);
  CHECK(own_cases(db).front().record.title == "Our quarrel");

  Window window(folder / "m.db", {"--tab", "lab"});
  window.click("lab/part/1");
  click_each(window, {"case/1", "case/edit", "lab/take-back", "lab/play-on"});
  window.wait_for_step(6);
  click_each(window, {"tab/4", "lab/part/1", "case/delete"});
  window.wait_until("the entry is gone", [](const Window::Frame& frame) {
    return !frame.targets.contains("case/delete");
  });
  CHECK(own_cases(db).empty());
}

TEST_CASE("the Games window refuses rules that clash, saves a family's game and starts it") {
  const TempDir folder;
  Database db(folder / "m.db");
  {
    Window window(folder / "m.db");
    click_each(window,
               {"new-match", "games/game/nine-five-two", "games/no-exchange", "games/start"});
    CHECK(count_matches(db) == 0);
    click_each(window, {"games/no-exchange", "games/overtrump", "games/rounds", "games/rounds/6"});
    type_into(window, "games/name", "Nain's way");
    Window::press({"Return"});
    window.wait_for("games/own/1");
    click_each(window, {"games/read", "rules/part/1", "rules/close", "games/cancel"});
    CHECK(window.quit() == 0);
  }
  Window window(folder / "m.db");
  click_each(window, {"new-match", "games/own/1", "games/start", "contract/spades"});
  window.wait_for_step(2);
  window.click("tab/5");
  Window::press({"F3"});
  window.click("rules/close");
  CHECK(window.quit() == 0);
  RuleSet rules = rules_of(Game::nine_five_two);
  rules.house.add(HouseRule::overtrump);
  CHECK(own_games(db) == std::vector{OwnGame{"Nain's way", rules, 21}});
  CHECK(load_match(db, 1).record.history.setup() == Setup{.rounds = 21, .rules = rules});
}
