// The window in front of a class: presenting, zoom and folds.
#include <doctest/doctest.h>

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "engine/rules/games.hpp"
#include "tests/support/cards_known.hpp"
#include "tests/tool/app/headless.hpp"
#include "tests/tool/app/twin_deals.hpp"
#include "tests/tool/session/desk.hpp"
#include "tool/app/scale.hpp"

namespace tric::test {
namespace {

KeyPress with_control(char32_t character) { return {Key::character, character, true}; }

// On the table, and in the words under it.
CardSet cards_given_out(const Gate& gate) {
  const SeenTable& table = gate.table();
  CardSet shown = table.kitty.faces | table.discards.faces | table.legal.cards;
  for (const SeenSeat& seat : table.seats) shown |= seat.hand.faces;
  for (const Exchange& exchange : table.exchanges) {
    if (exchange.gave) shown.add(*exchange.gave);
    if (exchange.got) shown.add(*exchange.got);
  }
  const std::string words = Voice{}(joined({gate.narration(), table.prompt}));
  for (const Card card : CardSet::pack()) {
    if (words.find(Voice{}(verbatim(card))) != std::string::npos) shown.add(card);
  }
  return shown;
}

// What a class sees after each of a presenter's actions. Only the last turns up a hand that
// `own` may not see.
std::vector<std::uint64_t> slides_of(const Record& record, Seat own, bool closed) {
  const TempDir folder;
  Headless window(folder / "m.db");
  Session& session = window.workspace().session;
  window.workspace().show(record);
  if (!closed) session.gate.see_as(Viewer::of(own));
  window.settle();
  std::vector<std::uint64_t> slides;
  const auto press = [&](KeyPress key) {
    window.press(key);
    slides.push_back(Headless::picture());
  };
  const auto turn = [&](Seat seat) {
    window.click("turn/" + std::string(keyword(seat)));
    slides.push_back(Headless::picture());
  };
  for (const Key key : {Key::f5, Key::page_up, Key::page_down, Key::end}) press({key});
  turn(own);
  press({Key::escape});
  press({Key::f5});
  turn(own);
  CHECK(session.place.aids().empty());
  turn(right_of(own));
  CHECK(session.place.aids().contains(Aid::open_hands) == closed);
  return slides;
}

}  // namespace

TEST_CASE("a clicker starts, steps, blanks and ends a presentation") {
  const TempDir folder;
  Headless window(folder / "m.db");
  const Place& place = window.workspace().session.place;
  window.workspace().show(finished_record(), 10);
  window.workspace().session.gate.see_as(Viewer::nobody());
  window.workspace().go_to(Tab::matches);
  window.press({Key::f5});
  CHECK(window.app().presenting());
  CHECK_FALSE(Headless::find("tab/1"));

  for (const Key key : {Key::page_down, Key::down, Key::right}) window.press({key});
  window.press({Key::character, ' '});
  window.click("presenting/on");
  CHECK(place.step() == 15);
  for (const Key key : {Key::page_up, Key::up, Key::left}) window.press({key});
  window.click("presenting/back");
  CHECK(place.step() == 11);

  window.press({Key::character, '.'});
  CHECK_FALSE(Headless::find("turn/south"));
  window.press({Key::page_down});
  CHECK(Headless::find("turn/south"));
  CHECK(place.step() == 11);
  window.press({Key::escape});
  CHECK_FALSE(window.app().presenting());
}

TEST_CASE("a click turns one hand over, and one that is left face down stays so afterwards") {
  const TempDir folder;
  Headless window(folder / "m.db");
  const Gate& gate = window.workspace().session.gate;
  window.workspace().show(finished_record(), 48);
  window.press({Key::f5});
  for (const Seat seat : all_seats) {
    window.click("hand/" + std::string(keyword(seat)));
    CHECK(gate.viewer().hands == SeatSet{left_of(seat), right_of(seat)});
    window.click("turn/" + std::string(keyword(seat)));
    CHECK(gate.viewer().sees_all());
  }
  window.click("hand/west");
  window.press({Key::f5});
  CHECK(gate.viewer() == Viewer::of(Seat::south));
}

TEST_CASE("presenting shows no card that closed hands or See as keep secret") {
  const TwinDeals twins(1, rules_of(Game::standard), false);
  const Seat own = twins.humans.first();
  for (const bool closed : {true, false}) {
    CAPTURE(closed);
    std::array records = twins.records;
    for (Record& record : records) {
      record.history.append(Move::call(Contract::hearts));
      if (!closed) record.players[own].kind = "novice";
    }
    if (closed) slides_of(records[0], own, closed);  // the fonts gain their glyphs
    std::vector<std::uint64_t> one = slides_of(records[0], own, closed);
    const std::vector<std::uint64_t> other = slides_of(records[1], own, closed);
    CHECK(one.back() != other.back());
    one.back() = other.back();
    CHECK(one == other);
  }
}

TEST_CASE("any hands that are turned up give out no more than their own seats know") {
  for (const bool hidden_kitty : {false, true}) {
    Desk desk;
    RuleSet rules;
    if (hidden_kitty) rules.house.add(HouseRule::hidden_kitty);
    const Record record{.history = random_history(5, 3, rules)};
    desk.workspace.show(record);
    int secrets = 0;
    for (int step = 1; step <= record.history.length(); ++step) {
      const Match match = record.history.at(step);
      desk.session.place.seek(step);
      desk.session.catch_up();
      for (const Seat down : all_seats) {
        desk.session.gate.see_as({SeatSet{left_of(down), right_of(down)}});
        const CardSet known = cards_known(view_of(match, left_of(down))) |
                              cards_known(view_of(match, right_of(down)));
        INFO("step ", step, ", face down: ", keyword(down));
        REQUIRE(desk.session.gate.table().step == step);
        REQUIRE((cards_given_out(desk.session.gate) - known).empty());
        secrets += (CardSet::pack() - known).size();
      }
    }
    CHECK(secrets > 0);
  }
}

TEST_CASE("the zoom and the folded panels are remembered") {
  const TempDir folder;
  {
    Headless window(folder / "m.db");
    window.settle();
    for (const char32_t key : {U'+', U'+', U'+', U'-'}) window.press(with_control(key));
    for (const char* id : {"fold/legal", "fold/timeline", "fold/beliefs", "fold/legal"}) {
      window.click(id);
    }
  }
  Headless window(folder / "m.db");
  window.settle();
  CHECK(window.app().scale(1280, 720, 1) == doctest::Approx(1.25));
  CHECK(window.workspace().settings[Setting::folded] == "beliefs timeline");
  window.press(with_control('0'));
  CHECK(window.app().scale(1280, 720, 1) == doctest::Approx(1));
}

TEST_CASE("a folded timeline gives the table its room, and still answers to its keys") {
  const TempDir folder;
  Headless window(folder / "m.db");
  window.workspace().show(finished_record(), 48);
  window.settle();
  const float before = Headless::find("more")->y;
  window.click("fold/timeline");
  CHECK(Headless::find("more")->y > before + 80);
  window.press({Key::right});
  CHECK(window.workspace().session.place.step() == 49);
}

TEST_CASE("the scale suits the screen, and no zoom leaves less than a phone's room") {
  CHECK(window_scale({1440, 900}, 1, 100) == doctest::Approx(1));
  CHECK(window_scale({1024, 700}, 1, 100) == doctest::Approx(0.8));
  CHECK(window_scale({1170, 1992}, 3, 100) == doctest::Approx(3));
  CHECK(window_scale({1170, 900}, 3, 100) == doctest::Approx(3));  // under a keyboard
  CHECK(window_scale({400, 700}, 1, 200) == doctest::Approx(1.25));
  CHECK(presenting_scale({1920, 1080}, 1) == doctest::Approx(1.8));
  for (const char* damaged : {"", "0", "-100", "1e9", "large"}) CHECK(zoom_of(damaged) == 100);
  CHECK(next_zoom(200, true) == 200);
  CHECK(next_zoom(70, false) == 70);
}

}  // namespace tric::test
