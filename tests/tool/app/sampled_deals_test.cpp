// The deals behind a decision, in the window.
#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <regex>

#include "engine/notation/record_reader.hpp"
#include "engine/notation/words.hpp"
#include "tests/support/scoped_variable.hpp"
#include "tests/tool/app/layout_check.hpp"
#include "tests/tool/session/desk.hpp"

namespace tric::test {
namespace {

struct DealsWindow {
  TempDir folder;
  ScopedVariable data{"XDG_DATA_HOME", (folder / "data").c_str()};
  Headless window{folder / "m.db"};

  void open(const char* sample, int step) {
    window.workspace().show(read_record(file_contents(source_dir() / "samples" / sample), sample),
                            step);
    // With all hands open the solver would take most of the time.
    Gate& gate = window.workspace().session.gate;
    gate.see_as(Viewer::of(gate.table().turn));
    window.settle();
  }
  void type(const std::string& id, const std::string& words) {
    ui::act({ui::Act::Kind::set, id, words});
    window.frame();
    window.use(id + "/take");
  }
  static std::vector<std::string> ids(std::string_view start) {
    std::vector<std::string> found;
    for (const ui::Node& node : ui::last_tree().nodes) {
      if (node.id.starts_with(start)) found.push_back(node.id);
    }
    return found;
  }
  static std::string first_cell() { return ids("cell/").at(0); }
  static bool says(std::string_view words) {
    return std::ranges::any_of(ui::last_tree().nodes, [words](const ui::Node& node) {
      return node.label.find(words) != std::string::npos;
    });
  }
};

}  // namespace

TEST_CASE("the deals are those of the decision, and a cell opens its play-out") {
  Desk desk;
  Record record{.seed = 3, .history = History(Setup{.rounds = 3})};
  record.history.append(seeded_deal(3, 1));
  record.history.append(Move::call(Contract::no_trump));
  const PlayerView seeded = view_of(record.history.end(), *record.history.end().turn(), 77);
  const Decision decision = make_player(parse_player("expert:effort=20"))->decide(seeded, {});
  record.history.append(decision.move);
  desk.session.open(record, 2);

  DealStudy deals(desk.session);
  const auto answer = [&]() -> const DealAnswer& {
    desk.until([&] {
      deals.update(&decision);
      return !deals.progress();
    });
    REQUIRE(deals.answer() != nullptr);
    return *deals.answer();
  };
  deals.open({});
  REQUIRE(answer().rows.size() == decision.deals);
  CHECK(answer().figures[0].points->mean == doctest::Approx(*decision.candidates[0].value));

  const std::size_t last_row = answer().rows.size() - 1;
  const auto last =
      static_cast<std::size_t>(std::ranges::min_element(answer().figures, {}, &MoveFigures::deals) -
                               answer().figures.begin());
  REQUIRE_FALSE(deals.cell(last_row, last));
  deals.open_cell(last_row, last);
  const int points = deals.cell(last_row, last).value().points;
  for (int step = 0; step < std::ssize(deals.replay()->steps()); ++step) {
    deals.seek(step);
    const LineStep& next = deals.replay()->steps()[static_cast<std::size_t>(step)];
    REQUIRE(deals.replay()->table().turn == next.seat);
    CHECK(std::ranges::count(deals.replay()->scores(), next.move, &PolicyScore::move) == 1);
    if (step > 0 && next.seat == seeded.seat) CHECK(deals.replay()->scores()[0].move == next.move);
  }
  deals.seek(100);
  CHECK(deals.replay()->table().result.value().points[seeded.seat] == points);
  deals.close_cell();
  deals.play_skipped(true);
  CHECK(answer().skipped == 0);
  CHECK(answer().table.columns()[last].cells[last_row].points == points);

  deals.open_cell(0, 0);
  const PerSeat<CardSet> hands = answer().table.deals()[0].hands;
  deals.open_as_match();
  CHECK(desk.state().whole_round().card_play().hands == hands);
  CHECK(deals.answer() == nullptr);
}

TEST_CASE("a stored decision that had a time limit shows its own deals") {
  Desk desk;
  Record record{.seed = 3, .history = History(Setup{.rounds = 3})};
  for (const Seat seat : all_seats) record.players[seat].kind = "expert:ms=4";
  record.history.append(seeded_deal(3, 1));
  desk.session.open(record);
  desk.session.play.resume();
  desk.until([&] { return desk.session.place.length() > 3; });
  desk.session.play.pause_for_dialog();
  desk.session.place.seek(1);
  const Decision* stored = desk.session.gate.stored_decision();
  REQUIRE(stored != nullptr);
  DealStudy& deals = desk.study.deals;
  deals.open({});
  desk.until([&] { return deals.answer() != nullptr; });
  const DealTable& table = deals.answer()->table;
  CHECK(table.view().seed == stored->seed);
  CHECK(table.deals().size() == stored->deals);
  const std::size_t top = table.anchor();
  CHECK(deals.answer()->figures[top].points->mean + table.columns()[top].later ==
        doctest::Approx(*stored->candidates[top].value).epsilon(1e-3));
}

TEST_CASE("Reasoning has each value's spread of tricks, as the deals have it") {
  DealsWindow at;
  at.open("short-match.358", 27);
  const auto range_in = [](const std::string& id) {
    const auto& nodes = ui::last_tree().nodes;
    const auto row = std::ranges::find(nodes, id, &ui::Node::id);
    REQUIRE(row != nodes.end());
    std::smatch range;
    INFO(row->label);
    REQUIRE(std::regex_search(row->label, range, std::regex("[0-9]+–[0-9]+")));
    return range.str();
  };
  const std::string best = range_in("candidate/play QC");
  const std::string worse = range_in("candidate/play 2D");
  at.window.use("reasoning/deals");
  CHECK(range_in("deals/value/play QC") == best);
  CHECK(range_in("deals/value/play 2D") == worse);
}

TEST_CASE("the panels keep their places where Reasoning is hidden") {
  DealsWindow at;
  at.open("short-match.358", 27);
  const float top = Headless::find("fold/reasoning").value().y;
  at.window.press({Key::right});
  REQUIRE(at.says("This is hidden"));
  CHECK(std::abs(Headless::find("fold/reasoning").value().y - top) < 80);
}

TEST_CASE("a click on the belief map filters the deals, and the keys lead to a play-out and back") {
  DealsWindow at;
  at.open("short-match.358", 27);
  at.window.click("belief/AH");
  CHECK(at.says("Łucja holds the A♥ ×"));
  at.window.click("belief/AH");
  CHECK(at.says("Siân holds the A♥ ×"));
  at.type("deals/where", "east has 99");
  CHECK(at.ids("deals/wish/").size() == 1);
  at.type("deals/where", "siân lacks hearts");
  CHECK(at.says("None of these deals"));
  at.window.use("deals/wish/1");
  at.window.click("belief/AH");
  CHECK(at.ids("deals/wish/").empty());
  CHECK(at.first_cell().starts_with("cell/1/"));

  ui::act({ui::Act::Kind::focus, at.first_cell()});
  at.window.settle();
  at.window.press({Key::end});
  at.window.press({Key::right});
  const std::string cell(ui::focused_id());
  CHECK(Headless::find(cell));
  CHECK(at.ids("cell/1/").empty());
  at.window.press({Key::enter});
  CHECK(at.says("The policy's scores"));
  at.window.press({Key::escape});
  CHECK(ui::focused_id() == cell);
  CHECK(Headless::find(cell));
  at.window.press({Key::escape});
  CHECK(Headless::has("reasoning/deals"));
  CHECK(at.window.workspace().session.place.step() == 27);

  // The last card is the only move.
  at.open("short-match.358", 50);
  at.window.press({Key::character, 'o'});
  at.window.use(at.first_cell());
  at.window.press({Key::end});
  CHECK(at.says("The round is over."));
}

TEST_CASE("layout: the deals behind a decision") {
  DealsWindow at;
  at.open("short-match.358", 27);
  at.window.use("belief/AS");
  CHECK(at.says("Siân holds the A♠ ×"));
  at.window.use("deals/sorted");
  look_in_every_shape(at.window, "deals-play");
  at.window.use(at.first_cell());
  at.window.use("replay/on");
  look_in_every_shape(at.window, "deals-replay");

  at.open("full-match.358", 1);
  at.window.use("reasoning/deals");
  look_in_every_shape(at.window, "deals-call");

  at.open("short-match.358", 53);
  at.window.use("reasoning/deals");
  look_in_every_shape(at.window, "deals-gift");

  at.open("short-match.358", 2);
  at.window.use("reasoning/deals");
  const CardSet hand = at.window.workspace().session.gate.table().legal.cards;
  const Move discard = Move::discard({hand.nth(0), hand.nth(6), hand.nth(12), hand.nth(19)});
  at.type("deals/discard", to_string(discard.cards));
  CHECK(Headless::has("cell/1/" + to_string(discard)));
  at.type("deals/discard", to_string(CardSet{hand.first()}));
  CHECK(at.says("four cards, not 1"));
  look_in_every_shape(at.window, "deals-discard");
  at.window.use("cell/1/" + to_string(discard));
  look_in_every_shape(at.window, "deals-discard-replay");
}

}  // namespace tric::test
