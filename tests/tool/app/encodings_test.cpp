#include <doctest/doctest.h>

#include "storage/match_store.hpp"
#include "tests/engine/notation/example_records.hpp"
#include "tests/support/paths.hpp"
#include "tests/tool/app/headless.hpp"
#include "tool/platform/files.hpp"

namespace tric::test {

TEST_CASE("the window asks for the encoding of a file that is not UTF-8") {
  const TempDir folder;
  const std::string file = (folder / "old.358").string();
  write_file(file, example_position + "player west club \xA3ucja\n");
  Headless window(folder / "m.db");
  const auto drop = [&](std::vector<std::string> files) {
    Input input;
    input.dropped_files = std::move(files);
    window.frame(input);
    window.settle();
  };

  SUBCASE("to open it") {
    drop({file});
    window.click("encoding/cancel");
    CHECK(window.workspace().session.place.length() == 0);
    drop({file});
    CHECK(!Headless::find("encoding/utf-16le"));
    window.click("encoding/windows-1250");
    CHECK(window.workspace().session.gate.hand_out_record().players[Seat::west].name == "Łucja");
  }
  SUBCASE("to import it, beside one that is") {
    write_file(folder / "new.358", example_round);
    drop({file, (folder / "new.358").string()});
    window.click("encoding/windows-1250");
    Database db(folder / "m.db");
    CHECK(load_match(db, 2).record.players[Seat::west].name == "Łucja");
  }
  CHECK(!Headless::find("encoding/cancel"));
}

}  // namespace tric::test
