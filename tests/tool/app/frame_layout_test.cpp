// What lies around every screen, in three languages and four shapes of window.
#include <doctest/doctest.h>

#include <cmath>

#include "tests/tool/app/layout_check.hpp"
#include "tests/tool/session/desk.hpp"

namespace tric::test {

TEST_CASE("layout: a notice has room of its own, and covers no panel") {
  const TempDir folder;
  Headless window(folder / "m.db");
  window.settle();
  window.app().welcome();
  for (const WindowShape& shape : every_shape()) {
    take_shape(window, shape);
    look("notice");
    const float top = Headless::find("notice/welcome/0").value().y;
    for (const ui::Node& node : ui::last_tree().nodes) {
      if (node.role == ui::NodeRole::panel && node.in_sight()) CHECK(node.seen.bottom() < top);
    }
  }
}

TEST_CASE("layout: the top bar's menus") {
  const TempDir folder;
  Headless window(folder / "m.db");
  window.workspace().show(finished_record(), 20);
  for (const WindowShape& shape : every_shape()) {
    take_shape(window, shape);
    const bool joined = Headless::has("menu");
    window.use(joined ? "menu" : "view-menu");
    look("menu");
    if (!joined) window.press({Key::escape});
    window.use(joined ? "menu/file" : "file-menu");
    look("file-menu");
    window.press({Key::escape});
  }
}

TEST_CASE("layout: choosing a file, and its encoding") {
  const TempDir folder;
  put_file(folder / "old.358", "player south human Si\xe2n\n");
  Headless window(folder / "m.db");
  window.settle();
  window.press({Key::character, 'o', true});
  ui::act({ui::Act::Kind::set, "file/name", folder.path().string()});
  window.settle();
  window.use("file/accept");
  look_in_every_shape(window, "file");
  window.use("file/entry/old.358");
  REQUIRE(Headless::has("encoding/cancel"));
  look_in_every_shape(window, "encoding");
}

TEST_CASE("layout: at the largest zoom, and with the panels folded") {
  const TempDir folder;
  Headless window(folder / "m.db");
  Workspace& workspace = window.workspace();
  workspace.show(finished_record(), 21);  // at this zoom a longer hint has to be scrolled
  window.settle();
  for (const char* id : {"fold/legal", "fold/reasoning", "fold/beliefs", "fold/timeline"})
    window.use(id);
  look_in_every_shape(window, "folded");
  CHECK(Headless::find("more").value().right() > 1200);
  window.press({Key::character, 'i'});
  REQUIRE(Headless::has("coach/close"));
  look_in_every_shape(window, "folded-hint");
  workspace.settings.set(Setting::folded, "");
  workspace.settings.set(Setting::zoom, "200");
  look_in_every_shape(window, "zoomed-hint");
  window.use("coach/close");
  look_in_every_shape(window, "zoomed");
}

TEST_CASE("layout: two humans, between their turns") {
  const TempDir folder;
  Headless window(folder / "m.db");
  NewMatch choices = against_novices();
  choices.players[Seat::west] = choices.players[Seat::south];
  choices.open_hands = false;
  window.workspace().start(choices);
  window.settle();
  REQUIRE(Headless::has("hand-over"));
  look_in_every_shape(window, "hand-over");
}

TEST_CASE("no window is too small or too large to draw any tab in") {
  const TempDir folder;
  Headless window(folder / "m.db");
  window.workspace().show(finished_record(), 20);
  window.workspace().notices.post(
      {verbatim(std::string(3000, 'x')), Notice::Tone::fault, {}, "long"});
  for (const ui::Size pixels : {ui::Size{1, 1}, {60, 900}, {900, 60}, {240, 240}, {3840, 2160}}) {
    for (const TabKind& kind : all_tabs()) {
      window.workspace().go_to(kind.tab);
      window.resize(pixels);
      for (const ui::Node& node : ui::last_tree().nodes) {
        REQUIRE(std::isfinite(node.rect.x + node.rect.y + node.rect.w + node.rect.h));
      }
    }
  }
}

}  // namespace tric::test
