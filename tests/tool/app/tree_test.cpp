// What the window tells a screen reader, and what one can do to it.
#include <doctest/doctest.h>

#include <algorithm>
#include <string>

#include "tests/tool/app/headless.hpp"
#include "tests/tool/session/desk.hpp"
#include "tool/ui/arrange.hpp"

namespace tric::test {
namespace {

ui::Node spoken_node(const std::string& id) {
  const ui::Tree tree = ui::spoken_tree();
  const auto found = std::ranges::find(tree.nodes, id, &ui::Node::id);
  REQUIRE_MESSAGE(found != tree.nodes.end(), id);
  return *found;
}

bool is_spoken(const std::string& label) {
  return std::ranges::count(ui::spoken_tree().nodes, label, &ui::Node::label) == 1;
}

constexpr std::string_view must_follow =
    "player south human\nplayer west novice\nplayer east novice\n"
    "position\ncontract notrump\ntaken south 6 west 4 east 4\nleader east\n"
    "hand south QH TS\nhand west AH KH\nhand east JH TH\nplay JH\n";

}  // namespace

TEST_CASE("a card is a button named in words, which says why it can't be played") {
  const TempDir folder;
  Headless window(folder / "m.db");
  window.workspace().show(read_record(must_follow));
  window.settle();
  CHECK(spoken_node("card/QH").label == "queen of hearts");
  CHECK_FALSE(spoken_node("card/QH").disabled);
  CHECK(spoken_node("card/TS").label == "10 of spades");
  CHECK(spoken_node("card/TS").disabled);
  CHECK(spoken_node("card/TS").hint.starts_with("Rule "));
  CHECK(is_spoken("On the table: East jack of hearts"));

  window.workspace().language = Language::pl;
  window.settle();
  CHECK(spoken_node("card/QH").label == "dama kier");
}

TEST_CASE("a hand that is face down is only counted") {
  const TempDir folder;
  Headless window(folder / "m.db");
  window.workspace().show(read_record(must_follow));
  window.workspace().session.gate.see_as(Viewer::all());
  window.settle();
  CHECK(is_spoken("The hand of West: ace of hearts, king of hearts"));
  window.workspace().session.gate.see_as(Viewer::of(Seat::south));
  window.settle();
  CHECK(is_spoken("The hand of West: 2 cards face down"));
}

TEST_CASE("each step is announced once") {
  const TempDir folder;
  Headless window(folder / "m.db");
  window.workspace().show(finished_record(), 20);
  window.settle();
  ui::act({ui::Act::Kind::press, "go/on"});
  std::vector<std::string> heard;
  for (int frame = 0; frame < 5; ++frame) {
    window.frame();
    for (const std::string& words : ui::last_tree().announcements) heard.push_back(words);
  }
  CHECK(window.workspace().session.place.step() == 21);
  CHECK(std::ranges::count(heard, ui::say(window.workspace().session.gate.narration())) == 1);
}

TEST_CASE("a control is pressed, focused and set by its id, in sight or not") {
  const TempDir folder;
  Headless window(folder / "m.db");
  const Session& session = window.workspace().session;
  window.workspace().show(finished_record(), 20);
  window.resize(window_sizes.front());
  ui::act({ui::Act::Kind::set, "timeline/match", "30"});
  window.settle();
  CHECK(session.place.step() == 30);

  REQUIRE_FALSE(Headless::find("bits"));
  ui::act({ui::Act::Kind::focus, "bits"});
  window.settle();
  CHECK(Headless::find("bits"));
  CHECK(spoken_node("bits").focused);
  CHECK_FALSE(spoken_node("bits").selected);
  window.use("bits");
  CHECK(spoken_node("bits").selected);

  window.use("tab/3");
  ui::act({ui::Act::Kind::set, "matches/search", "Siân"});
  window.settle();
  CHECK(spoken_node("matches/search").value == "Siân");
}

TEST_CASE("under a dialog, nothing else is told of or can be pressed") {
  const TempDir folder;
  Headless window(folder / "m.db");
  window.workspace().show(finished_record(), 20);
  window.press({Key::f1});
  CHECK(ui::last_tree().nodes.front().role == ui::NodeRole::dialog);
  CHECK_FALSE(Headless::has("go/on"));
  ui::act({ui::Act::Kind::press, "go/on"});
  window.settle();
  window.use("keys/close");
  CHECK(window.workspace().session.place.step() == 20);
}

}  // namespace tric::test
