// What lies around every screen, in three languages and four shapes of window.
#include <doctest/doctest.h>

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

}  // namespace tric::test
