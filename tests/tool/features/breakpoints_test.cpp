#include <algorithm>

#include "engine/notation/words.hpp"
#include "engine/review/grading.hpp"
#include "tests/tool/session/desk.hpp"

using namespace tric;
using namespace tric::test;

namespace {

using StopKind = Breakpoint::Kind;

std::vector<int> stops_for(Desk& desk, const Breakpoint& breakpoint) {
  Breakpoints& breakpoints = desk.study.debugging.breakpoints;
  breakpoints.set({breakpoint});
  desk.frame();
  desk.until([&] { return breakpoints.unjudged() == 0; });
  std::vector<int> steps;
  for (const auto& stop : breakpoints.stops()) steps.push_back(stop.first);
  return steps;
}

template <typename Wanted>
std::vector<int> places_where(const History& history, Wanted wanted) {
  std::vector<int> steps;
  for (int step = 1; step < history.length(); ++step) {
    const Match match = history.at(step);
    if (match.turn() && wanted(match, std::get<Move>(history.step(step)))) steps.push_back(step);
  }
  return steps;
}

int next_stop(Desk& desk) {
  desk.study.debugging.breakpoints.run();
  desk.until([&] { return !desk.session.play.running(); });
  return desk.session.place.step();
}

NewMatch three_novices() {
  NewMatch choices = against_novices();
  choices.players[Seat::south] = parse_player("novice");
  return choices;
}

}  // namespace

TEST_CASE("breakpoints: a phase, a seat, a card and an edge case stand where they happen") {
  Desk desk;
  const History history = finished_record().history;
  desk.session.open(finished_record(), 1);
  const Card wanted = parse_card("QH");
  CHECK(
      stops_for(desk, {.kind = StopKind::turn, .seat = Seat::west}) ==
      places_where(history, [](const Match& at, const Move&) { return at.turn() == Seat::west; }));
  CHECK(stops_for(desk, {.kind = StopKind::card, .card = wanted}) ==
        places_where(history,
                     [&](const Match&, const Move& move) { return move.cards.contains(wanted); }));
  const std::vector<int> leads = places_where(history, [](const Match& at, const Move&) {
    return at.phase() == Phase::play && at.round().trick().empty() && sum(at.round().taken()) == 0;
  });
  CHECK(stops_for(desk, {.kind = StopKind::phase, .phase = Phase::play}) == leads);
  CHECK(next_stop(desk) == leads.at(0));
  CHECK(next_stop(desk) == leads.at(1));

  const Detector& detector = detector_named("follow-after-trump");
  std::vector<int> cases;
  for (const Occurrence& found : find_case(detector, history)) cases.push_back(found.step);
  REQUIRE(!cases.empty());
  CHECK(stops_for(desk, {.kind = StopKind::edge_case, .edge_case = &detector}) == cases);
}

TEST_CASE("breakpoints: a loss and an idea are the review's") {
  Desk desk;
  desk.session.open(read_record(std::string(plain_ending) + thrown_trick), 1);
  const Grade grade = grade_move(desk.state(), Move::play(parse_card("2H"))).value();
  CHECK(stops_for(desk, {.kind = StopKind::loss, .loss = grade.loss - 0.1}) == std::vector{1});
  CHECK(stops_for(desk, {.kind = StopKind::loss, .loss = grade.loss + 0.1}).empty());
  CHECK(stops_for(desk, {.kind = StopKind::loss, .seat = Seat::east}).empty());
  CHECK(stops_for(desk, {.kind = StopKind::idea, .idea = grade.idea.value()}) == std::vector{1});
  CHECK(stops_for(desk, {.kind = StopKind::idea, .idea = Idea::ruff_high}).empty());
}

TEST_CASE("breakpoints: a live match stops at each disagreement, by Run and by Autoplay") {
  Desk desk;
  Session& session = desk.session;
  desk.study.second_opinion.ask(parse_player("random"));
  desk.study.debugging.breakpoints.set({{.kind = StopKind::disagreement, .seat = Seat::east}});
  desk.start(three_novices());
  std::vector<int> stopped;
  for (int run = 0; run < 4; ++run) {
    run % 2 == 0 ? session.play.set_running(true) : desk.study.debugging.breakpoints.run();
    desk.until([&] { return !session.play.running(); });
    stopped.push_back(session.place.step());
  }
  const auto random = make_player(parse_player("random"));
  CHECK(stopped == places_where(desk.history(), [&](const Match& at, const Move& move) {
          return at.turn() == Seat::east &&
                 random->decide(view_of(at, Seat::east), {}).move != move;
        }));
}

TEST_CASE("breakpoints: they keep the secrets of a closed match, and of See as") {
  Desk desk;
  NewMatch closed = against_novices();
  closed.open_hands = false;
  desk.start(closed);
  desk.play_to(8);
  CHECK(stops_for(desk, {.kind = StopKind::turn}).empty());
  CHECK(desk.session.place.aids().empty());

  desk.session.open(finished_record(), 1);
  const History history = desk.history();
  const int at = places_where(history, [](const Match&, const Move& move) {
                   return move.kind == Move::Kind::discard;
                 }).at(0);
  const Seat caller = *history.at(at).turn();
  const Breakpoint buried{.kind = StopKind::card, .card = std::get<Move>(history.step(at)).card()};
  desk.session.gate.see_as(Viewer::of(caller));
  CHECK(std::ranges::count(stops_for(desk, buried), at) == 1);
  desk.session.gate.see_as(Viewer::of(left_of(caller)));
  CHECK(std::ranges::count(stops_for(desk, buried), at) == 0);
}

TEST_CASE("breakpoints: at a real table only the moves of a known hand are judged") {
  Desk desk;
  desk.session.open(read_record("round 1\ndealer south\n"
                                "hand south QS 9S 3S 6H KD 6D KS TH 9H 7H 5D 3D 9C 7C 6C 4C\n"
                                "hand west ?\nhand east ?\nkitty AS TS QH AC\n"
                                "contract notricks\ndiscard ?\nplay KH 4H 6H\n"),
                    1);
  CHECK(stops_for(desk, {.kind = StopKind::loss, .loss = -1}) == std::vector{5});
}
