#include <doctest/doctest.h>

#include <optional>
#include <string>

#include "engine/notation/record_reader.hpp"
#include "storage/match_store.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/random_match.hpp"
#include "tests/support/true_entries.hpp"
#include "tests/tool/app/layout_check.hpp"

namespace tric::test {
namespace {

// Enters the short match, as its South saw it. It does not wait for the analysis of each card.
class Scribe {
 public:
  explicit Scribe(Headless& window) : window_(window) {}

  const History& told() const { return window_.workspace().session.gate.open_record()->history; }
  int actions() const { return actions_; }

  void click(const std::string& id) {
    const std::optional<ui::Rect> rect = Headless::find(id);
    REQUIRE_MESSAGE(rect.has_value(), "nothing to click: ", id);
    window_.point_at(rect->centre());
    window_.tap();
    wait_for_storage();
    ++actions_;
  }

  void type(const std::string& keys) {
    for (const char key : keys) {
      window_.frame({.press = {Key::character, static_cast<char32_t>(key)}});
      ++actions_;
    }
    wait_for_storage();
  }

  void wait_for_storage() {
    window_.frame();
    while (window_.workspace().session.play.storing()) {
      window_.workspace().database.settle();
      window_.frame();
    }
  }

  void enter(int count, bool typing) {
    RealRound round = RealRound::of(told()).value();
    for (; count > 0 && round.match().turn(); --count) {
      const RealRound::Entry entry = true_entry(round, truth);
      const std::string name = name_of(entry, typing);
      typing ? type(name) : click("follow/" + name);
      round.enter(entry);
    }
  }

  const History truth =
      read_record(file_contents(source_dir() / "samples/short-match.358")).history;

 private:
  static std::string name_of(const RealRound::Entry& entry, bool typing) {
    if (const auto* card = std::get_if<Card>(&entry)) return to_string(*card);
    const Move move = std::get<Move>(entry);
    if (move.kind == Move::Kind::stop) return typing ? "." : "stop";
    if (move.kind != Move::Kind::call) return to_string(move.card());
    return typing ? std::to_string(static_cast<int>(move.contract) + 1)
                  : std::string(keyword(move.contract));
  }

  Headless& window_;
  int actions_ = 0;
};

std::pair<Card, Card> neighbours_in_hand(CardSet hand) {
  for (const Card card : hand) {
    if (card.rank() == ace) continue;
    if (const Card next(card.suit(), card.rank() + 1); hand.contains(next)) return {card, next};
  }
  throw Error(verbatim("no neighbours"));
}

void begin_following(Headless& window) {
  window.settle();
  window.workspace().ask(Request::follow);
  window.settle();
  window.click("games/start");
}

}  // namespace

TEST_CASE("a real game is followed by clicks and by keys, over a restart") {
  const TempDir folder;
  History half;
  {
    Headless window(folder / "m.db");
    begin_following(window);
    Scribe scribe(window);
    scribe.enter(100, false);
    CHECK(scribe.actions() == 73);
    CHECK(scribe.told().end().totals() == scribe.truth.at(51).totals());
    CHECK(window.workspace().session.gate.viewer().sees_all());
    window.settle();
    window.click("sheet");
    CHECK(window.workspace().session.gate.viewer().seat() == Seat::south);
    CHECK(window.workspace().session.place.aids().empty());
    scribe.enter(9, true);
    half = scribe.told();
  }
  Headless window(folder / "m.db");
  window.workspace().resume(1);
  window.settle();
  Scribe scribe(window);
  REQUIRE(scribe.told() == half);
  scribe.enter(100, true);
  window.settle();
  Database db(folder / "m.db");
  const History stored = load_match(db, 1).record.history;
  CHECK(stored == scribe.told());
  CHECK(stored.end().results().size() == 2);
  CHECK(stored.end().round().deal().hands == scribe.truth.at(52).round().deal().hands);
}

TEST_CASE("the pack is in sight on a phone too, and stays where it is under a note") {
  const TempDir folder;
  Headless window(folder / "m.db");
  begin_following(window);
  const float top = Headless::find("follow/AS").value().y;
  window.click("note/write");
  CHECK(Headless::find("follow/AS").value().y == top);
  window.resize({390, 664});
  CHECK(Headless::find("follow/AS"));
  CHECK(Headless::find("follow/undo"));
}

TEST_CASE("at a real table the hint is there for South, and slips are undone") {
  const TempDir folder;
  Headless window(folder / "m.db");
  begin_following(window);
  Scribe scribe(window);
  scribe.type("qs 9s, h10");
  CHECK(to_string(scribe.told().end().round().known_hand(Seat::south).cards) == "QS 9S TH");
  scribe.click("follow/9S");
  CHECK(to_string(scribe.told().end().round().known_hand(Seat::south).cards) == "QS TH");
  window.press({Key::backspace});
  CHECK(to_string(scribe.told().end().round().known_hand(Seat::south).cards) == "QS");

  scribe.enter(24 + 45, true);
  const History before = scribe.told();
  scribe.type("6h");
  CHECK(scribe.told() == before);
  scribe.enter(3, false);
  window.settle();
  window.click("sheet");
  for (int undone = 0; undone < 4; ++undone) scribe.click("follow/undo");
  CHECK(scribe.told() == before);

  for (int undone = 0; undone < 3; ++undone) scribe.click("follow/undo");
  window.settle();
  CHECK(Headless::find("beliefs"));
  Gate& gate = window.workspace().session.gate;
  gate.see_as(Viewer::all());
  CHECK_FALSE(gate.advises());
  CHECK(window.workspace().session.place.aids().empty());
  window.click("hint");
  CHECK(Headless::find("why/open"));
  CHECK(window.workspace().session.place.aids() == AidSet{Aid::hints});
}

TEST_CASE("an entry is shown only once it is stored, and no key is dropped meanwhile") {
  const TempDir folder;
  Headless window(folder / "m.db");
  begin_following(window);
  Scribe scribe(window);
  scribe.enter(100, true);
  window.settle();
  const Session& session = window.workspace().session;
  Database db(folder / "m.db");
  const auto type_at_once = [&window](std::string_view keys) {
    for (const char key : keys)
      window.frame({.press = {Key::character, static_cast<char32_t>(key)}});
  };
  const auto hand_shown = [&] {
    return to_string(session.gate.table().seats[Seat::south].hand.faces);
  };
  db.atomically([&] {
    window.point_at(Headless::find("sheet")->centre());
    window.tap();
    type_at_once("as ks qs");
    CHECK(session.place.outline().rounds.size() == 1);
  });
  scribe.wait_for_storage();
  CHECK(hand_shown() == "AS KS QS");
  db.atomically([&] {
    type_at_once("js ts 9s");
    window.frame({.press = {Key::backspace}});
    type_at_once("8s 7s 6s 5s 4s 3s 2s ah kh qh jh h");
    CHECK(hand_shown() == "AS KS QS");
  });
  scribe.wait_for_storage();
  CHECK(hand_shown() == "AS KS QS JS TS 8S 7S 6S 5S 4S 3S 2S AH KH QH JH");
  CHECK(session.gate.table().contract == Contract::hearts);
  CHECK(session.place.aids().empty());
  CHECK(load_match(db, 1).record.history == scribe.told());
}

TEST_CASE("a presenter stops at the end of a real round, and a hand that is down stays down") {
  const TempDir folder;
  Headless window(folder / "m.db");
  begin_following(window);
  Scribe scribe(window);
  scribe.enter(100, true);
  window.press({Key::f5});
  window.press({Key::page_up});
  window.click("turn/south");
  const History before = scribe.told();
  for (int press = 0; press < 3; ++press) window.press({Key::page_down});
  CHECK(scribe.told() == before);
  CHECK_FALSE(Headless::find("sheet"));
  CHECK_FALSE(window.workspace().session.gate.viewer().sees(Seat::south));
}

TEST_CASE("any round of a finished real match can be corrected") {
  const History truth = random_history(3, 3);
  History told(truth.setup());
  while (told.end().phase() != Phase::over) {
    RealRound round(told.end());
    while (round.match().turn()) round.enter(true_entry(round, truth));
    told.retell(round.start(), round.steps());
  }
  const TempDir folder;
  Headless window(folder / "m.db");
  Scribe scribe(window);
  for (const int step : {told.length(), 10}) {
    window.workspace().show({.history = told}, step);
    window.settle();
    CHECK_FALSE(Headless::find("follow/undo"));
    const int end = window.workspace().session.place.outline().round_at(step)->end;
    const auto [one, other] =
        neighbours_in_hand(told.at(end - 48).round().known_hand(Seat::west).cards);
    for (const char* id : {"more", "more/play", "more/correct"}) window.click(id);
    scribe.type(to_string(one) + to_string(other));
    window.settle();
    CHECK(scribe.told() != told);
    CHECK(scribe.told().end().totals() == told.end().totals());
    Database db(folder / "m.db");
    CHECK(load_match(db, window.workspace().session.place.match_id().value()).record.history ==
          scribe.told());
  }
}

TEST_CASE("layout: each question of a real game") {
  const TempDir folder;
  Headless window(folder / "m.db");
  begin_following(window);
  Scribe scribe(window);
  int entered = 0;
  for (const int more : {3, 3, 11, 5, 6}) {
    scribe.enter(more, true);
    window.settle();
    look_in_every_shape(window, "follow-" + std::to_string(entered += more));
  }
  scribe.type(to_string(scribe.told().end().round().known_discards().cards.first()));
  look_in_every_shape(window, "follow-refused");
  window.use("follow/swap");
  look_in_every_shape(window, "follow-correcting");
  const auto [one, other] =
      neighbours_in_hand(scribe.told().end().round().known_hand(Seat::south).cards);
  scribe.type(to_string(one) + to_string(other));
  look_in_every_shape(window, "follow-corrected");
  scribe.enter(100, true);
  window.settle();
  look_in_every_shape(window, "follow-over");
  window.use("sheet");
  while (RealRound::of(scribe.told())->question().asked != RealRound::Asked::gift)
    scribe.enter(1, true);
  look_in_every_shape(window, "follow-gift");
}

}  // namespace tric::test
