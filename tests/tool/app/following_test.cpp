#include <doctest/doctest.h>

#include <optional>
#include <string>

#include "engine/notation/record_reader.hpp"
#include "storage/match_store.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/true_entries.hpp"
#include "tests/tool/app/headless.hpp"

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
    window_.frame();
    ++actions_;
  }

  void type(const std::string& keys) {
    for (const char key : keys) {
      window_.frame({.press = {Key::character, static_cast<char32_t>(key)}});
      ++actions_;
    }
    window_.frame();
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
  CHECK(to_string(scribe.told().end().round().hand(Seat::south)) == "QS 9S TH");
  scribe.click("follow/9S");
  CHECK(to_string(scribe.told().end().round().hand(Seat::south)) == "QS TH");
  window.press({Key::backspace});
  CHECK(to_string(scribe.told().end().round().hand(Seat::south)) == "QS");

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
  window.click("hint");
  CHECK(Headless::find("why/open"));
  CHECK(window.workspace().session.place.aids() == AidSet{Aid::hints});
}

}  // namespace tric::test
