// The debrief, the learner's review and the deals to play, as a screen reader's user meets them.
#include <doctest/doctest.h>

#include "engine/notation/record_reader.hpp"
#include "engine/notation/record_writer.hpp"
#include "engine/review/advice.hpp"
#include "engine/study/deal_run.hpp"
#include "tests/support/move_targets.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/scoped_variable.hpp"
#include "tests/tool/app/layout_check.hpp"
#include "tool/platform/clock.hpp"
#include "tool/session/set_deals.hpp"

namespace tric::test {
namespace {

struct CoachedSitting {
  TempDir folder;
  ScopedVariable data{"XDG_DATA_HOME", (folder / "data").c_str()};
  Headless window{folder / "m.db"};
  Workspace& workspace = window.workspace();

  void make(const Move& move) {
    for (const std::string& id : targets_for(move)) window.use(id);
  }
  bool says(const std::string& words) { return window.spoken().find(words) != std::string::npos; }
  void see(const std::string& name) { look_in_every_shape(window, name); }

  // The deal's own line up to the learner's last key decision, and then any cards. `run` is told
  // the same moves. Each decision is first given to `before`.
  void play_through(DealRun run, const std::function<void(const DealRun&)>& before) {
    while (!run.finished()) {
      if (!run.learners_turn()) {
        run.advance();
        continue;
      }
      // The others' cards come at a pace.
      for (int wait = 0; wait < 8; ++wait) window.frame({}, 1.5);
      window.settle();
      if (run.keeps_to_line()) before(run);
      const Move move = run.keeps_to_line() ? run.line_move() : run.view().legal.list().front();
      Headless::has("deal/follow") ? window.use("deal/follow") : make(move);
      run.attempt(move);
    }
    for (int wait = 0; wait < 8; ++wait) window.frame({}, 1.5);
    window.settle();
  }
};

}  // namespace

TEST_CASE("layout: praise, the debrief and the review, which stays at the learner's table") {
  CoachedSitting at;
  at.workspace.settings.turn(Setting::learners_table, true);
  // South's first card is one that the novice gets wrong, also in the bare position.
  const auto deal = std::ranges::find_if(built_in_deals(), [](const SetDeal& one) {
    const Match match = one.history.at(one.keys.back().at);
    if (one.level != 4 || match.phase() != Phase::play) return false;
    const PlayerView view =
        view_of(read_record(write_position(match)).history.end(), SetDeal::seat);
    const auto lead = lead_over_novice(view, one.keys.back().task.best.front(), {});
    return lead && lead->loss > 0.6;
  });
  REQUIRE(deal != built_in_deals().end());
  const Match before = deal->history.at(deal->keys.back().at);
  Record record = read_record(write_position(before));
  for (const Seat seat : all_seats)
    record.players[seat].kind = seat == Seat::south ? "human" : "pupil";
  at.workspace.session.open(record);
  at.workspace.session.play.resume();
  at.window.settle();
  at.make(deal->keys.back().task.best.front());
  CHECK(at.says("Well found"));
  at.see("praise");

  const Session& session = at.workspace.session;
  for (int turn = 0; session.gate.table().turn; ++turn) {
    REQUIRE(turn < 300);
    at.window.frame({}, 1.5);
    at.window.settle();
    if (!session.play.humans_turn()) continue;
    at.make(session.gate.table().legal.list().back());
    if (Headless::has("coach/anyway")) at.window.use("coach/anyway");
  }
  at.window.frame({}, 5);
  at.window.settle();
  at.see("debrief");
  at.window.use("debrief/0");
  CHECK(at.says("was better than"));
  at.see("debrief-moment");
  at.window.use("moment/back");
  at.window.use("sheet");
  at.see("own-review");
  at.window.use("review/best/0");
  at.window.use("moment/back");
  at.window.use("review/figures");
  at.window.use("summary/close");
  at.workspace.session.place.seek(2);
  at.window.settle();
  at.window.use("present");
  CHECK(Headless::has("debrief/0"));
  CHECK(at.workspace.settings.on(Setting::learners_table));
}

TEST_CASE("a refusal gives way when the coach stops a legal move") {
  CoachedSitting at;
  at.workspace.settings.turn(Setting::learners_table, true);
  const auto barred = [](const SetDeal& deal) {
    const PlayerView view = view_of(deal.history.at(deal.keys.back().at), SetDeal::seat);
    return view.phase == Phase::play ? view.hand - view.legal.cards : CardSet();
  };
  const auto deal = std::ranges::find_if(
      built_in_deals(), [&](const SetDeal& one) { return one.level == 4 && barred(one).any(); });
  REQUIRE(deal != built_in_deals().end());
  Record record = read_record(write_position(deal->history.at(deal->keys.back().at)));
  for (const Seat seat : all_seats)
    record.players[seat].kind = seat == Seat::south ? "human" : "pupil";
  at.workspace.session.open(record);
  at.workspace.session.play.resume();
  at.window.settle();
  at.make(Move::play(barred(*deal).first()));
  CHECK(at.says("Rule 8"));
  at.make(deal->keys.back().task.avoid.front());
  REQUIRE(Headless::has("coach/anyway"));
  CHECK(at.says("Nothing has been done yet"));
}

TEST_CASE("layout: a deal to play is failed, looked back on, and passed at the second try") {
  CoachedSitting at;
  const SetDeal& deal = *std::ranges::find_if(built_in_deals(), [](const SetDeal& one) {
    return one.keys.size() == most_keys &&
           one.history.end().results().front().caller == SetDeal::seat;
  });
  at.workspace.go_to(Tab::learn);
  at.window.settle();
  at.window.use("learn/deals");
  at.see("deals");
  at.window.use("deals/level/" + std::to_string(deal.level - 1));
  at.window.use("deal/" + deal.id);
  at.see("deal-start");
  bool strayed = false;
  at.play_through(DealRun(deal), [&](const DealRun& run) {
    const int step = run.match().steps();
    if (step == deal.keys[1].at) {
      at.make(deal.keys[1].task.avoid.front());
      CHECK(at.says("try another move"));
      CHECK_FALSE(Headless::has("deal/follow"));
      at.see("deal-nudge");
      at.window.use("coach/answer");
      at.see("deal-answer");
    } else if (std::ranges::count(deal.keys, step, &KeyDecision::at) == 0 && !strayed) {
      for (const Move& move : run.view().legal.list()) {
        if (DealRun(run).attempt(move) != DealRun::Reply::off_line || std::exchange(strayed, true))
          continue;
        at.make(move);
        CHECK(at.says("Not judged"));
        at.see("deal-astray");
      }
    }
  });
  CHECK(strayed);
  CHECK(at.says("right: 3 of 4"));
  at.see("deal-result");
  at.window.use("deal/key/1");
  at.see("deal-moment");
  at.window.use("moment/back");
  // The same answer twice in one second would be stored once, and nobody plays a round so fast.
  set_clock_ahead(std::chrono::minutes(5));
  at.window.use("deal/again");
  at.play_through(DealRun(deal), [&](const DealRun& run) {
    if (run.match().steps() == deal.keys[1].at) at.see("deal-under-way");
  });
  set_clock_ahead({});
  CHECK(at.says("✓ passed"));

  at.workspace.database.settle();
  Database db(at.folder / "m.db");
  const DealProgress progress = progress_at(deal, attempts_of(db, {}));
  CHECK(progress.first == std::vector{true, false, true, true});
  CHECK((progress.passed && progress.runs == 2));
  CHECK(progress_at(deal, attempts_of(db, add_learner(db, "Gwen"))).first.empty());
}

TEST_CASE("homework starts a deal from its text, and is told the first attempts") {
  CoachedSitting at;
  const SetDeal& deal = built_in_deals().front();
  at.workspace.ask(
      Agenda{"homework/1", "Deals", {{Item::Kind::deal, "sent", write_set_deal(deal)}}});
  at.workspace.ask(NextStep{});
  at.workspace.go_to(Tab::learn);
  at.window.settle();
  const Move wrong = deal.keys.front().task.avoid.front();
  at.play_through(DealRun(deal), [&](const DealRun& run) {
    if (run.match().steps() == deal.keys.front().at) at.make(wrong);
  });
  at.workspace.database.settle();
  Database db(at.folder / "m.db");
  const std::vector<FirstTry> tries = agendas_of(db, {}).at(0).items.at(0).tries.value();
  REQUIRE(tries.size() == deal.keys.size());
  CHECK((tries.front().move == to_string(wrong) && !tries.front().right && tries.back().right));

  at.workspace.ask(PlayDeal{built_in_deals().back().id});
  at.window.settle();
  CHECK(at.says(Voice{}(title(built_in_deals().back()))));
}

}  // namespace tric::test
