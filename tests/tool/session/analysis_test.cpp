#include <algorithm>
#include <atomic>

#include "tests/tool/session/desk.hpp"

using namespace tric;
using namespace tric::test;

namespace {

// Leading the 2 throws a trick away.
constexpr std::string_view plain_ending =
    "player south human\nplayer west novice\nplayer east novice\n"
    "position\ncontract notrump\ntaken south 6 west 4 east 3\n"
    "hand south AS KS 2H\nhand west AH KH QH\nhand east JH TH 9H\n";

bool analysed(const Desk& desk) {
  return desk.bench.analyst.decision() != nullptr && !desk.bench.analyst.busy() &&
         desk.bench.analyst.beliefs() != nullptr;
}

}  // namespace

TEST_CASE("a job that was replaced never delivers its result") {
  std::atomic<bool> running = false;
  Background<int> work;
  work.start([&running](const std::stop_token& stop, const auto& post) {
    running = true;
    while (!stop.stop_requested()) std::this_thread::yield();
    post(1);
  });
  while (!running) std::this_thread::yield();
  work.start([](const std::stop_token&, const auto&) { throw Error(verbatim("no")); });
  while (work.busy()) CHECK_FALSE(work.poll());
  CHECK_FALSE(work.latest());
  CHECK(work.failure() == verbatim("no"));
}

TEST_CASE("scrubbing fast never shows the figures of another place") {
  Desk desk;
  Session& session = desk.session;
  const Analyst& analyst = desk.bench.analyst;
  session.open(finished_record());
  int shown = 0;
  const auto check_shown = [&] {
    if (const Decision* decision = analyst.decision()) {
      ++shown;
      REQUIRE(session.state().turn());
      CHECK(decision->seed == view_of(session.state(), *session.state().turn()).seed);
      CHECK(session.state().legal().allows(decision->move));
    }
    if (const Beliefs* beliefs = analyst.beliefs()) {
      for (const SampledDeal& deal : beliefs->deals) {
        REQUIRE(deal.hands[beliefs->seat] == session.state().round().hand(beliefs->seat));
      }
    }
  };
  for (int leap = 0; leap < 200; ++leap) {
    session.seek(30 + desk.rng.below(20));
    check_shown();
    desk.bench.tick(0);
    std::this_thread::sleep_for(std::chrono::microseconds(desk.rng.below(2000)));
    if (leap % 40 == 0) desk.until([&] { return analysed(desk); }, true);
    check_shown();
  }
  CHECK(shown >= 5);
}

TEST_CASE("a stored decision is shown as it was, and gains its open-card values") {
  Desk desk;
  Session& session = desk.session;
  session.start(against_novices());
  desk.play_to(51);
  for (session.seek(40); session.next_decision() == nullptr;) session.seek(session.place() + 1);
  const Decision before = *session.next_decision();
  desk.until([&] { return analysed(desk); }, true);
  CHECK(desk.bench.analyst.is_stored());
  CHECK(desk.bench.analyst.decision()->why == before.why);
  const Decision stored =
      load_decisions(desk.library.db(), *session.match().id()).at({main_line, session.place()});
  REQUIRE(stored.candidates.front().open_tricks);
  CardPlay play = session.state().round().card_play();
  play.play(stored.candidates.front().move.card());
  CHECK(stored.candidates.front().open_tricks == Solver().tricks(play, *session.state().turn()));
}

TEST_CASE("under See as, the analysis keeps to what that seat knows") {
  Desk desk;
  Session& session = desk.session;
  const Analyst& analyst = desk.bench.analyst;
  session.open(finished_record(), 40);
  const Seat turn = *session.state().turn();
  session.see_as(left_of(turn));
  desk.until([&] { return analyst.beliefs() != nullptr; }, true);
  CHECK(analyst.beliefs()->seat == left_of(turn));
  CHECK_FALSE(analyst.busy());
  CHECK(analyst.decision() == nullptr);
  session.see_as(turn);
  desk.until([&] { return analysed(desk); }, true);
  for (const Candidate& candidate : analyst.decision()->candidates)
    CHECK_FALSE(candidate.open_tricks);
}

TEST_CASE("a candidate has a line, a sampled deal becomes a position, and thinking refines") {
  Desk desk;
  Analyst& analyst = desk.bench.analyst;
  desk.session.open(finished_record());
  const Move move = desk.seek_alternative(33);
  desk.until([&] { return analysed(desk); }, true);
  analyst.pick(move);
  desk.until([&] { return analyst.line() != nullptr; }, true);
  CHECK(analyst.line()->steps.front().move == move);
  analyst.imagine(2);
  CHECK(analyst.imagined_record()->history.end().round().card_play().hands ==
        analyst.imagined()->hands);
  const int deals = analyst.decision()->deals;
  analyst.think_longer();
  desk.until([&] { return analyst.decision()->deals > deals; }, true);
  analyst.stop_thinking();
  CHECK(analyst.decision() != nullptr);
}

TEST_CASE("a timed decision is run again with the same figures") {
  Desk desk;
  Session& session = desk.session;
  NewMatch choices = against_novices();
  choices.players[Seat::south] = parse_player("expert:ms=5");
  session.start(choices);
  desk.until([&] { return session.length() > 1; });
  session.set_running(false);
  session.open(*session.match().id(), 1);
  desk.bench.second_opinion.repeat();
  desk.until([&] { return desk.bench.second_opinion.answer() != nullptr; }, true);
  CHECK(desk.bench.second_opinion.reproduces());
}

TEST_CASE("autoplay stops at the first move that another player would not have made") {
  Desk desk;
  Session& session = desk.session;
  session.open(finished_record(), 36);
  const auto novice = make_player(parse_player("novice"));
  const auto next_difference = [&](int place) {
    for (;; ++place) {
      const Match state = session.history().at(place);
      if (state.turn() && Step(novice->decide(view_of(state, *state.turn()), {}).move) !=
                              session.history().step(place)) {
        return place;
      }
    }
  };
  desk.bench.second_opinion.ask(parse_player("novice"));
  for (int from = 36, stops = 0; stops < 2; ++stops, from = session.place() + 1) {
    session.set_running(true);
    desk.until([&] { return !session.running(); }, true);
    CHECK(session.place() == next_difference(from));
  }
}

TEST_CASE("the coach offers to take a blunder back, before anyone else has moved") {
  Desk desk;
  Session& session = desk.session;
  session.open(read_record(plain_ending));
  session.resume();
  desk.bench.coach.enabled = true;
  desk.bench.coach.play(Move::play(Card(Suit::hearts, 0)));
  desk.until([&] { return desk.notice("coach") != nullptr; }, true);
  CHECK(session.length() == 2);
  desk.notices.answer(0, 0);
  CHECK(session.length() == 1);
  desk.bench.coach.play(Move::play(Card(Suit::spades, ace)));
  desk.until([&] { return session.length() > 2; }, true);
  CHECK(desk.notice("coach") == nullptr);
}

TEST_CASE("with closed hands, advice needs a hint, and the hint is marked") {
  Desk desk;
  NewMatch choices = against_novices();
  choices.open_hands = false;
  desk.session.start(choices);
  CHECK(desk.bench.advice_hidden());
  desk.bench.coach.hint();
  CHECK_FALSE(desk.bench.advice_hidden());
  CHECK(desk.stored().aids == AidSet{Aid::hints});
  desk.play_to(2);
  CHECK(desk.bench.advice_hidden());
}

TEST_CASE("a review is stored, leads to the mistake, and lets it be tried again") {
  Desk desk;
  Session& session = desk.session;
  Workbench& bench = desk.bench;
  session.open(read_record(std::string(plain_ending) + "play 2H AH 9H KH TH KS QH JH AS\n"));
  bench.reviewer.start();
  desk.until([&] { return bench.reviewer.complete(); }, true);
  CHECK(load_review(desk.library.db(), *session.match().id())->steps == session.length());
  REQUIRE(bench.reviewer.next_mistake() == 1);
  session.seek(1);
  session.see_as(Seat::west);
  CHECK_FALSE(bench.reviewer.grade_here());
  session.see_as({});

  const Record before = session.record();
  session.see_as(Seat::south);
  bench.coach.hint();
  bench.coach.try_again();
  CHECK_FALSE(bench.coach.hinting());
  bench.coach.stop_trying();
  session.see_as({});
  bench.coach.try_again();
  CHECK(session.seen_as() == Seat::south);
  CHECK(bench.advice_hidden());
  bench.coach.play(Move::play(Card(Suit::spades, king)));
  desk.until([&] { return desk.notice("coach") != nullptr; }, true);
  CHECK(Voice{}(desk.notice("coach")->text).starts_with("Yes"));
  desk.notices.answer(0, 0);
  CHECK_FALSE(session.seen_as());
  CHECK(session.record() == before);
}

TEST_CASE("a cancelled review leaves nothing") {
  Desk desk;
  desk.session.open(finished_record());
  desk.bench.reviewer.start();
  CHECK(desk.bench.reviewer.progress());
  desk.bench.reviewer.cancel();
  desk.until([] { return !any_work_running(); }, true);
  CHECK_FALSE(desk.session.match().review());
}
