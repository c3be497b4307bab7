#include <algorithm>

#include "engine/notation/words.hpp"
#include "engine/review/grading.hpp"
#include "tests/tool/session/desk.hpp"

using namespace tric;
using namespace tric::test;

namespace {

using StopKind = Clause::Kind;

std::vector<int> stops_of(Desk& desk, const Breakpoint& breakpoint) {
  Breakpoints& breakpoints = desk.study.debugging.breakpoints;
  breakpoints.set({breakpoint});
  desk.frame();
  desk.until([&] { return breakpoints.unjudged() == 0; });
  std::vector<int> steps;
  for (const auto& stop : breakpoints.stops()) steps.push_back(stop.first);
  return steps;
}

std::vector<int> stops_for(Desk& desk, const Clause& condition, std::optional<Seat> seat = {}) {
  return stops_of(desk, {{condition}, seat});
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
      stops_for(desk, {.kind = StopKind::turn}, Seat::west) ==
      places_where(history, [](const Match& at, const Move&) { return at.turn() == Seat::west; }));
  CHECK(stops_for(desk, {.kind = StopKind::card, .card = wanted}) ==
        places_where(history,
                     [&](const Match&, const Move& move) { return move.cards.contains(wanted); }));
  const std::vector<int> leads = places_where(history, [](const Match& at, const Move&) {
    return at.phase() == Phase::play && at.round().trick().empty() && sum(at.round().taken()) == 0;
  });
  CHECK(stops_for(desk, {.kind = StopKind::phase_begins, .phase = Phase::play}) == leads);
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
  CHECK(stops_for(desk, {.kind = StopKind::loss}, Seat::east).empty());
  CHECK(stops_for(desk, {.kind = StopKind::idea, .idea = grade.idea.value()}) == std::vector{1});
  CHECK(stops_for(desk, {.kind = StopKind::idea, .idea = Idea::ruff_high}).empty());
}

TEST_CASE("breakpoints: a live match stops at each disagreement, by Run and by Autoplay") {
  Desk desk;
  Session& session = desk.session;
  desk.study.second_opinion.ask(parse_player("random"));
  desk.study.debugging.breakpoints.set({Breakpoint{{Clause{StopKind::disagreement}}, Seat::east}});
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
  const Clause buried{.kind = StopKind::card, .card = std::get<Move>(history.step(at)).card()};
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

TEST_CASE("breakpoints: all of one's conditions must hold, and only then is a move judged") {
  Desk desk;
  const History history = finished_record().history;
  desk.session.open(finished_record(), 1);
  const Contract contract = *history.at(10).round().contract();
  Breakpoint all{{{.kind = StopKind::contract, .contract = contract},
                  {.kind = StopKind::place, .place = 2},
                  {.kind = StopKind::cant_follow}}};
  const std::vector<int> wanted = places_where(history, [&](const Match& at, const Move&) {
    const Trick trick = at.round().trick();
    return at.round().contract() == contract && trick.size == 2 &&
           at.whole_round().hand(*at.turn()).in(trick.led()).empty();
  });
  REQUIRE(!wanted.empty());
  CHECK(stops_of(desk, all) == wanted);
  all.conditions.insert(all.conditions.begin(), Clause{.kind = StopKind::loss, .loss = 99});
  desk.study.debugging.breakpoints.set({all});
  desk.frame();
  CHECK(desk.study.debugging.breakpoints.unjudged() <= wanted.size());
  CHECK(stops_of(desk, all).empty());
}

TEST_CASE("breakpoints: a bot's words and beliefs stop only for one who sees its hand") {
  Desk desk;
  Record record = finished_record();
  const auto move_at = [&](int step) { return std::get<Move>(record.history.step(step)); };
  const Seat seat = *record.history.at(20).turn();
  record.players[seat].kind = "cmd:./bot";
  const Decisions decisions{
      {{main_line, 20}, {.move = move_at(20), .why = verbatim("Draw East's 2 TRUMPS.")}},
      {{main_line, 21}, {.move = move_at(21), .log = "a\nno trumps. 100% %s\n"}},
      {{main_line, 22},
       {.move = move_at(22), .beliefs = {{move_at(21).card(), {{0.3, 0.3, 0.3}}}}}}};
  desk.open(create_match(desk.db(), record, decisions).id, 1);
  const auto saying = [](const char* words) {
    return Clause{.kind = StopKind::words, .words = words};
  };
  CHECK(stops_for(desk, saying(" trumps.")) == std::vector{20, 21});
  CHECK(stops_for(desk, saying("100% %s")) == std::vector{21});
  CHECK(stops_for(desk, {StopKind::impossible_beliefs}) == std::vector{22});
  const std::vector<Trait> traits =
      traits_of(view_of(record.history.at(20), seat), move_at(20), "Draw West's 3 TRUMPS.");
  CHECK(stops_of(desk, breakpoint_for(traits, "cmd:./bot").value()) == std::vector{20});
  CHECK(stops_of(desk, breakpoint_for(traits, "novice").value()).empty());
  desk.session.gate.see_as(Viewer::of(left_of(seat)));
  CHECK(stops_for(desk, saying("draw")).empty());
}

TEST_CASE("breakpoints: each kind lasts through a restart") {
  std::vector<Breakpoint> all(condition_kinds / 2, {{}, Seat::east});
  for (std::size_t kind = 0; kind < condition_kinds; ++kind) {
    all[kind % all.size()].conditions.push_back(
        {static_cast<StopKind>(kind), Phase::give_back, parse_card("TD"), &all_detectors().back(),
         Idea::ruff_high, 0.3, Contract::no_tricks, 2, "Łucja \"said\"\t…"});
  }
  all.back() = {};
  Desk desk;
  desk.study.debugging.breakpoints.set(all);
  desk.settle();
  CHECK(Desk(desk.file).study.debugging.breakpoints.all() == all);
  desk.db().set_setting("breakpoints", "[{");
  CHECK(Desk(desk.file).study.debugging.breakpoints.all().empty());
}
