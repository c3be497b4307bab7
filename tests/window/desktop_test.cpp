#include "tool/platform/desktop/desktop.hpp"

#include <doctest/doctest.h>
#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include "storage/match_store.hpp"
#include "tests/window/driver.hpp"
#include "tool/platform/desktop/keyboard.hpp"

namespace tric::test {
namespace {

// X's codes for keys by their places, named as on an American keyboard.
namespace keycode {
const std::string control = "37", q = "24", y = "29", keypad_4 = "83";
}

struct ScopedLayout {
  explicit ScopedLayout(const char* name) { REQUIRE(run_on_display({"setxkbmap", name}) == 0); }
  ScopedLayout(const ScopedLayout&) = delete;
  ScopedLayout& operator=(const ScopedLayout&) = delete;
  ~ScopedLayout() { run_on_display({"setxkbmap", "us"}); }
};

// The name that South gets when `keys` are pressed in its field.
std::string name_after(const char* layout, const std::vector<std::string>& keys) {
  const TempDir folder;
  Database db(folder / "m.db");
  Window window(folder / "m.db");
  window.click("new-match");
  // The layout belongs to the device that last typed, so xdotool's must have typed by now.
  Window::press({"Shift_L"});
  const ScopedLayout keyboard(layout);
  window.click("games/south/name");
  Window::press(keys);
  window.click("games/start");
  window.click("contract/clubs");
  window.wait_for_step(2);
  CHECK(window.quit() == 0);
  return load_match(db, 1).record.players[Seat::south].name;
}

}  // namespace

TEST_CASE("a shortcut goes by the letter on its key") {
  const auto letter = [](int key, const char* label) {
    return static_cast<char>(read_key(key, label, GLFW_MOD_CONTROL).character);
  };
  CHECK(letter(GLFW_KEY_Q, "a") == 'a');          // AZERTY
  CHECK(letter(GLFW_KEY_3, "\"") == '3');         // AZERTY
  CHECK(letter(GLFW_KEY_Q, "'") == 0);            // Dvorak: this must not quit
  CHECK(letter(GLFW_KEY_SEMICOLON, "s") == 's');  // Dvorak
  CHECK(letter(GLFW_KEY_C, "с") == 'c');          // Russian
  CHECK(read_key(GLFW_KEY_A, "a", GLFW_MOD_CONTROL | GLFW_MOD_ALT).key == Key::none);
  CHECK(read_key(GLFW_KEY_INSERT, nullptr, GLFW_MOD_SHIFT).character == U'v');
}

TEST_CASE("the keypad moves while NumLock is off") {
  CHECK(read_key(GLFW_KEY_KP_4, "4", 0).key == Key::left);
  CHECK(read_key(GLFW_KEY_KP_3, "3", 0).key == Key::page_down);
  CHECK(read_key(GLFW_KEY_KP_DECIMAL, ".", 0).key == Key::del);
  CHECK(read_key(GLFW_KEY_KP_4, "4", GLFW_MOD_NUM_LOCK).key == Key::none);
  CHECK(read_key(GLFW_KEY_KP_4, "4", GLFW_MOD_NUM_LOCK | GLFW_MOD_CONTROL).character == U'4');
  const KeyPress lifted = read_key(GLFW_KEY_KP_7, "7", GLFW_MOD_NUM_LOCK | GLFW_MOD_SHIFT);
  CHECK((lifted.key == Key::home && !lifted.shift));
}

TEST_CASE("a text field follows the keyboard's layout, and the keypad") {
  using namespace keycode;
  CHECK(name_after("fr", {"b", "c", control + '+' + q, "d", "f", keypad_4, "e"}) == "def");
  CHECK(name_after("de", {"b", "c", "shift+Left", "Delete", control + '+' + y}) == "bc");
}

TEST_CASE("the wheel still scrolls after a shortcut") {
  const TempDir folder;
  const Window window(folder / "m.db", {"--tab", "lab"});
  window.click("lab/part/1");
  REQUIRE(run_on_display({"xdotool", "keydown", "ctrl", "key", "4", "keyup", "ctrl"}) == 0);
  const auto row = window.wait_for("case/2").targets.at("case/2");
  REQUIRE(run_on_display(
              {"xdotool", "mousemove", row.first, row.second, "click", "--repeat", "3", "5"}) == 0);
  window.wait_until("scrolling", [&row](const Window::Frame& shown) {
    const auto moved = shown.targets.find("case/2");
    return moved == shown.targets.end() || moved->second != row;
  });
}

TEST_CASE("a signal closes the window in order") {
  for (const char* signal : {"HUP", "INT", "TERM"}) {
    CAPTURE(signal);
    const TempDir folder;
    CHECK(run_on_display({"timeout", "60", "sh", "-c", R"(
        TRIC_PROBE="$1/probe" "$0" --db "$1/m.db" &
        until [ -e "$1/probe" ]; do sleep 0.02; done
        kill -s "$2" $! && wait $!)",
                          tric_binary().string(), folder.path().string(), signal}) == 0);
  }
}

TEST_CASE("a window's size is kept as a setting, and a damaged one does no harm") {
  const auto restored = [](const std::string& setting) {
    WindowShape shape;
    shape.restore(setting);
    return shape.remembered();
  };
  CHECK(restored("1300 800") == "1300 800");
  CHECK(restored("1300 800 maximised") == "1300 800 maximised");
  CHECK(restored("-5 999999") == "320 16384");
  for (const char* damaged : {"", "1300", "wide", "99999999999 1"}) {
    CHECK(restored(damaged) == WindowShape().remembered());
  }
}

}  // namespace tric::test
