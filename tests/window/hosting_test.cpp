#include <doctest/doctest.h>

#include "tests/support/processes.hpp"
#include "tests/window/driver.hpp"
#include "tool/hosting/roll.hpp"

namespace tric::test {
namespace {

#ifdef TRIC_QR_CODES
TEST_CASE("the QR code on the screen holds the room's address") {
  const TempDir folder;
  Database db(folder / "m.db");
  Window window(folder / "m.db", {"--host", "--lang", "en"});
  window.click("host/port");
  Window::press({"ctrl+a", "0"});
  window.click("host/on/127.0.0.1");
  window.wait_for("host/more");
  const std::string read = "zbarimg --nodbus --quiet --raw \"xwd:$0\" >\"$1\"";
  REQUIRE(comes_true([&] {
    return run_on_display({"sh", "-c", read, screen_picture(), folder / "read"}) == 0;
  }));
  const std::string url = file_contents(folder / "read");
  CHECK(url.starts_with("http://127.0.0.1:"));
  CHECK(url.ends_with("/#join=" + load_roll(db)->code + '\n'));
  CHECK(window.quit() == 0);
}
#endif

}  // namespace
}  // namespace tric::test
