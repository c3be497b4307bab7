#include <doctest/doctest.h>

#include <string>

#include "engine/notation/record_reader.hpp"
#include "engine/notation/record_writer.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/refusal_of.hpp"
#include "tests/support/scoped_variable.hpp"
#include "tests/tool/app/headless.hpp"
#include "tests/tool/app/twin_deals.hpp"
#include "tool/features/share/sharing.hpp"

namespace tric::test {
namespace {

Link copied_link(Headless& window, const std::string& choice = {}) {
  window.click("file-menu");
  window.click("file-menu/link");
  if (!choice.empty()) window.click(choice);
  window.click("link/copy");
  return find_link(ui::clipboard()).value();
}

void paste_text(Headless& window, const std::string& text) {
  window.settle();
  ui::set_clipboard(text);
  window.press({Key::character, U'v', true});
}

Record finished_round() {
  Record record = read_record(file_contents(source_dir() / "samples/short-match.358"));
  record.players = {};
  record = record.prefix(49);
  const Match before = record.history.at(46);
  record.history.branch(main_line, 46, Move::play(before.legal().cards.first()));
  return record;
}

}  // namespace

TEST_CASE("a link copied in one window shows the same place in another") {
  const TempDir folder;
  Link link;
  {
    Headless window(folder / "one.db");
    window.workspace().show(finished_round());
    window.workspace().session.place.show_line(1);
    window.workspace().session.gate.see_as(Viewer::of(Seat::west));
    window.workspace().settings.set(Setting::site, "example.org/tric/");
    window.settle();
    const Link position = copied_link(window, "link/of/1");
    CHECK(record_of(position).history.at(position.step).whole_round().hand(Seat::west) ==
          window.workspace().session.gate.table().seats[Seat::west].hand.faces);
    link = copied_link(window);
    CHECK(ui::clipboard().starts_with("https://example.org/tric/#"));
  }
  Headless window(folder / "other.db");
  paste_text(window, write_link(link));
  Session& session = window.workspace().session;
  CHECK(session.place.line() == 1);
  CHECK(session.place.step() == 47);
  CHECK(session.gate.viewer() == Viewer::of(Seat::west));
  CHECK(session.gate.hand_out_record() == finished_round());

  paste_text(window, write_link(link).substr(0, 90));
  CHECK(session.place.step() == 47);
  CHECK(Voice{}(window.workspace().notices.all().back().text).starts_with("this link is cut"));
}

TEST_CASE("a link to a closed match marks it, but only once it is made") {
  const TempDir folder;
  Headless window(folder / "m.db");
  window.workspace().show(TwinDeals(1, {}, false).records[0]);
  window.settle();
  window.click("file-menu");
  window.click("file-menu/link");
  window.click("link/cancel");
  CHECK(window.workspace().session.place.aids().empty());
  CHECK(copied_link(window).viewer == window.workspace().session.gate.viewer());
  CHECK(window.workspace().session.place.aids().contains(Aid::open_hands));
}

TEST_CASE("a link starts no outside bot") {
  const TempDir folder;
  Record record = finished_round().prefix(20);
  for (const Seat seat : all_seats) record.players[seat].kind = "cmd:./bot";
  int started = 0;
  Headless window(folder / "m.db", [&started](const PlayerSpec& player) {
    started += static_cast<int>(player.kind == PlayerSpec::Kind::outside);
    return start_player(player);
  });
  open_link(window.workspace(), Link{.text = write_record(record), .step = 20});
  window.workspace().session.play.resume();
  window.frame({}, 2);
  window.frame({}, 2);
  CHECK(window.workspace().session.play.empty_seat().has_value());
  CHECK(started == 0);
}

TEST_CASE("links to a lesson and a puzzle open on the Learn tab, and can be passed on") {
  const TempDir folder;
  const ScopedVariable data("XDG_DATA_HOME", (folder / "data").c_str());
  Headless window(folder / "m.db");
  const Link lesson{.kind = Link::Kind::lesson,
                    .text = file_contents(source_dir() / "samples/lessons/05-exchange.358"),
                    .step = 2};
  CHECK(refusal_of([&] {
          open_link(window.workspace(), Link{lesson.kind, lesson.text, main_line, 99});
        }).find("step") != std::string::npos);
  CHECK(window.workspace().tab == Tab::table);
  paste_text(window, write_link(lesson));
  CHECK(window.workspace().tab == Tab::learn);
  CHECK(copied_link(window) == lesson);

  window.workspace().ask(Practise{});
  window.settle();
  const Link puzzle = copied_link(window);
  CHECK(puzzle.kind == Link::Kind::puzzle);
  paste_text(window, write_link(lesson));
  paste_text(window, write_link(puzzle));
  CHECK(Headless::find("puzzle/answer").has_value());
  CHECK(copied_link(window) == puzzle);
}

}  // namespace tric::test
