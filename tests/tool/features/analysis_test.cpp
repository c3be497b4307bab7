#include <algorithm>
#include <atomic>

#include "engine/ideas/equal_moves.hpp"
#include "tests/tool/session/desk.hpp"

using namespace tric;
using namespace tric::test;

namespace {

bool analysed(const Desk& desk) {
  return desk.study.analyst.decision() != nullptr && !desk.study.analyst.busy() &&
         desk.study.analyst.beliefs() != nullptr;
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
  const Analyst& analyst = desk.study.analyst;
  session.open(finished_record());
  int shown = 0;
  const auto check_shown = [&] {
    if (const Decision* decision = analyst.decision()) {
      ++shown;
      REQUIRE(desk.state().turn());
      CHECK(decision->seed == view_of(desk.state(), *desk.state().turn()).seed);
      CHECK(desk.state().legal().allows(decision->move));
    }
    if (const Beliefs* beliefs = analyst.beliefs()) {
      CardSet unseen;
      for (const CardBelief& belief : beliefs->cards) unseen.add(belief.card);
      REQUIRE(unseen == unseen_cards(view_of(desk.state(), beliefs->seat)));
    }
  };
  for (int leap = 0; leap < 200; ++leap) {
    session.place.seek(30 + desk.rng.below(20));
    check_shown();
    desk.frame();
    std::this_thread::sleep_for(std::chrono::microseconds(desk.rng.below(2000)));
    if (leap % 40 == 0) desk.until([&] { return analysed(desk); });
    check_shown();
  }
  CHECK(shown >= 5);
}

TEST_CASE("a stored decision is shown as it was, and gains its open-card values") {
  Desk desk;
  Session& session = desk.session;
  desk.start(against_novices());
  desk.play_to(51);
  for (session.place.seek(40); session.gate.stored_decision() == nullptr;)
    session.place.seek(session.place.step() + 1);
  const Decision before = *session.gate.stored_decision();
  desk.until([&] { return analysed(desk); });
  CHECK(desk.study.analyst.is_stored());
  CHECK(desk.study.analyst.decision()->why == before.why);
  const Decision stored =
      load_decisions(desk.db(), *session.place.match_id()).at({main_line, session.place.step()});
  REQUIRE(stored.candidates.front().open_tricks);
  CardPlay play = desk.state().whole_round().card_play();
  play.play(stored.candidates.front().move.card());
  CHECK(stored.candidates.front().open_tricks == Solver().tricks(play, *desk.state().turn()));
}

TEST_CASE("under See as, the analysis keeps to what that seat knows") {
  Desk desk;
  Session& session = desk.session;
  const Analyst& analyst = desk.study.analyst;
  session.open(finished_record(), 40);
  const Seat turn = *desk.state().turn();
  session.gate.see_as(Viewer::of(left_of(turn)));
  desk.until([&] { return analyst.beliefs() != nullptr; });
  CHECK(analyst.beliefs()->seat == left_of(turn));
  CHECK_FALSE(analyst.busy());
  CHECK(analyst.decision() == nullptr);
  session.gate.see_as(Viewer::of(turn));
  desk.until([&] { return analysed(desk); });
  for (const Candidate& candidate : analyst.decision()->candidates)
    CHECK_FALSE(candidate.open_tricks);
}

TEST_CASE("a candidate has a line, a sampled deal becomes a position, and thinking refines") {
  Desk desk;
  Analyst& analyst = desk.study.analyst;
  desk.session.open(finished_record());
  const Move move = desk.seek_alternative(33);
  desk.until([&] { return analysed(desk); });
  analyst.pick(move);
  desk.until([&] { return analyst.line() != nullptr; });
  CHECK(analyst.line()->steps.front().move == move);
  const int deals = analyst.decision()->deals;
  analyst.think_longer();
  desk.until([&] { return analyst.decision()->deals > deals; });
  analyst.stop_thinking();
  CHECK(analyst.decision() != nullptr);
}

TEST_CASE("a timed decision is run again with the same figures") {
  Desk desk;
  Session& session = desk.session;
  NewMatch choices = against_novices();
  choices.players[Seat::south] = parse_player("expert:ms=5");
  desk.start(choices);
  desk.until([&] { return session.place.length() > 1; });
  session.play.set_running(false);
  desk.open(*session.place.match_id(), 1);
  desk.study.second_opinion.repeat();
  desk.until([&] { return desk.study.second_opinion.answer() != nullptr; });
  CHECK(desk.study.second_opinion.reproduces());
}
