#include <doctest/doctest.h>

#include <set>

#include "engine/notation/record_reader.hpp"
#include "storage/match_list.hpp"
#include "tests/storage/stored_support.hpp"
#include "tests/window/driver.hpp"

using namespace tric;
using namespace tric::test;

namespace {

// South, who is up, calls. East, who is down, is a human too, and so has a return to choose.
constexpr std::string_view round_with_exchange = R"(rounds 3
player south human Siân
player west novice Gwen
player east human Huw
aids open-hands
round 3
dealer east
balance south +3 west -1 east -2
used south hearts
hand south AS KS QS 2H 3H 9D  JS 8S 4S AH 7H KD 4D AC 9C 6C
hand west  TS 7S 2S KH JH 9H  6H 4H AD JD 8D 6D 2D KC TC 7C
hand east  9S 6S 5S 3S QH TH  8H 5H QD TD 7D 5D 3D QC JC 8C
)";

History stored_history(Database& db) { return load_match(db, 1).record.history; }

std::string target_of(Card card) { return "card/" + to_string(card); }

}  // namespace

TEST_CASE("a round is played by clicks through every phase, and replayed after a restart") {
  const TempDir folder;
  Database db(folder / "m.db");
  db.set_setting("pace", "quick");
  store_with_open_hands(db, read_record(round_with_exchange));
  {
    Window window(folder / "m.db", {"--match", "1"});
    for (const char* id : {"resume", "contract/hearts", "contract/spades", "receiver/west",
                           "card/2H", "receiver/east", "card/4S", "card/3D", "stop", "card/3H",
                           "card/9D", "card/4D", "card/2C", "discard"}) {
      window.click(id);
    }
    window.wait_for_step(7);
    std::string moves;
    for (int index = 1; index < 7; ++index) {
      moves += to_string(std::get<Move>(stored_history(db).step(index))) + "; ";
    }
    CHECK(moves ==
          "contract spades; give 2H west; give 4S east; return 3D; stop; discard 3H 9D 4D 2C; ");

    bool refused_once = false;
    for (int step = 7; step < 55; ++step) {
      const int shown = step;
      window.wait_until("the next card",
                        [shown](const Window::Frame& f) { return f.step >= shown; });
      const Match state = stored_history(db).at(step);
      if (state.turn() == Seat::west) continue;
      const CardSet barred = state.whole_round().hand(*state.turn()) - state.legal().cards;
      if (barred.any() && !std::exchange(refused_once, true)) {
        window.click(target_of(barred.first()));
        CHECK(stored_history(db).length() == step);
      }
      window.click(target_of(state.legal().cards.first()));
    }
    window.wait_for("sheet");
    CHECK(window.quit() == 0);
  }
  const History played = stored_history(db);
  CHECK(played.end().phase() == Phase::over);

  Window window(folder / "m.db", {"--match", "1"});
  window.wait_for_step(55);
  const std::vector<std::pair<std::string, int>> leaps{{"Home", 1}, {"Right", 2}, {"Down", 6},
                                                       {"Down", 7}, {"Down", 10}, {"Left", 9},
                                                       {"Up", 7},   {"Prior", 1}, {"Next", 55}};
  for (const auto& [key, step] : leaps) {
    Window::press({key});
    window.wait_for_step(step);
  }
  window.click("timeline/match");
  window.wait_for_step(28);
  window.click("autoplay");
  window.wait_until("autoplay", [](const Window::Frame& shown) { return shown.step > 31; });
  CHECK(window.quit() == 0);
  CHECK(stored_history(db) == played);
}

TEST_CASE("a match is set up and begun by keyboard alone, and an awkward name is kept") {
  const TempDir folder;
  Database db(folder / "m.db");
  const std::string name = "Ŵ ŷł \"%s\" ##a; 🂡😀";
  put_file(folder / "name", name);
  Window window(folder / "m.db");
  window.wait_for("notice/welcome/0");
  CHECK(count_matches(db) == 0);
  REQUIRE(run_on_display({"sh", "-c", "xclip -loops 1 -selection clipboard \"$0\" >/dev/null 2>&1",
                          (folder / "name").string()}) == 0);
  Window::press({"ctrl+n"});
  window.wait_for("games/start");
  Window::press(std::vector<std::string>(11, "Tab"));  // round to south's name
  Window::type("A");
  Window::press({"ctrl+v", "Return"});
  window.wait_for("contract/clubs");
  Window::press({"5"});
  window.wait_for_step(2);
  const Record begun = load_match(db, 1).record;
  CHECK(begun.players[Seat::south].name == "A" + name);

  CardSet hand = begun.history.end().whole_round().hand(Seat::south);
  Rng rng(1);
  const CardSet discards = rng.draw(hand, kitty_size);
  const auto choose = [](Card card) {
    Window::type(to_string(card));
    Window::press({"Return"});
  };
  for (const Card card : discards) choose(card);
  Window::press({"Return"});
  window.wait_for_step(3);
  choose(hand.last());
  window.wait_until("the lead", [](const Window::Frame& shown) { return shown.step >= 4; });
  CHECK(stored_history(db).step(2) == Step(Move::discard(discards)));
  CHECK(stored_history(db).step(3) == Step(Move::play(hand.last())));
}

TEST_CASE("in a dialog's field, Escape cancels and Enter accepts") {
  const TempDir folder;
  Database db(folder / "m.db");
  Window window(folder / "m.db");
  for (const char* key : {"Escape", "Return"}) {
    window.click("new-match");
    window.click("games/seed");
    Window::type("358");
    Window::press({key});
    window.wait_for("contract/clubs");
  }
  window.click("contract/clubs");
  window.wait_for_step(2);
  CHECK(count_matches(db) == 1);
  CHECK(load_match(db, 1).record.seed == 358);
}

TEST_CASE("the first start offers the lessons only at the table") {
  for (const std::string tab : {"table", "learn", "matches"}) {
    CAPTURE(tab);
    const TempDir folder;
    const Window window(folder / "m.db", {"--tab", tab});
    CHECK(window.wait_for("new-match").targets.contains("notice/welcome/0") == (tab == "table"));
  }
}

TEST_CASE("a step is copied as a record, and a record is pasted") {
  const TempDir folder;
  Window window(folder / "m.db",
                {(source_dir() / "samples/short-match.358").string(), "--at", "9"});
  Window::press({"ctrl+c"});
  window.wait_for("notice/news/close");
  REQUIRE(run_on_display({"sh", "-c", "xclip -o -selection clipboard >\"$0\"",
                          (folder / "copy").string()}) == 0);
  CHECK(read_record(file_contents(folder / "copy")).history.length() == 9);
  Window::press({"ctrl+v"});
  window.wait_until("the pasted record",
                    [](const Window::Frame& shown) { return shown.steps == 9; });
}

TEST_CASE("every tab draws in every language") {
  const TempDir folder;
  std::set<std::string> pictures;
  for (const char* tab : {"table", "learn", "matches", "lab", "rankings"}) {
    for (const char* language : {"en", "cy", "pl"}) {
      REQUIRE(run_on_display({tric_binary().string(), "screenshot", "--tab", tab, "--lang",
                              language, (source_dir() / "samples/position.358").string(), "--size",
                              "640x360", "--db", (folder / "m.db").string(), "-o",
                              (folder / "a.png").string()}) == 0);
      const std::string picture = file_contents(folder / "a.png");
      CHECK(picture.substr(16, 8) == std::string("\0\0\x02\x80\0\0\x01\x68", 8));
      pictures.insert(picture);
    }
  }
  CHECK(pictures.size() == 15);
}

TEST_CASE("without a display or OpenGL 3.3, one line names a command that works") {
  const TempDir folder;
  for (const char* lack : {"DISPLAY=", "MESA_GL_VERSION_OVERRIDE=2.1"}) {
    CHECK(run_on_display({lack, "sh", "-c", "\"$0\" --db \"$1/m.db\" 2>\"$1/said\"",
                          tric_binary().string(), folder.path().string()}) == 1);
    const std::string said = file_contents(folder / "said");
    CHECK(said.find('\n') == said.size() - 1);
    CHECK(said.find("tric play") != std::string::npos);
  }
}
