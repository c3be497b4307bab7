#include "tool/bots/arena.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>

#include "engine/notation/record_reader.hpp"
#include "engine/notation/record_writer.hpp"
#include "engine/rules/games.hpp"
#include "tool/bots/match_loop.hpp"
#include "tool/bots/players.hpp"

namespace tric::test {
namespace {

ArenaPlan plan_for(const char* player, const char* field) {
  return {parse_player(player), parse_player(field), {.rounds = 6}, 8, 5};
}

}  // namespace

TEST_CASE("an estimate has Student's interval") {
  const std::vector<PointsSample> five{{2, 2}, {4, 2}, {6, 2}, {8, 2}, {10, 2}, {0, 0}};
  CHECK(estimate(five, 10).points_per_round == 3.0);
  CHECK(*estimate(five, 10).ci95 ==
        doctest::Approx(2.571 * std::sqrt(40 + 20) / 10).epsilon(0.001));
  std::vector<PointsSample> ten(5, {1, 1});
  ten.resize(10, {-1, 1});
  CHECK(*estimate(ten, 10).ci95 == doctest::Approx(2.228 * std::sqrt(10 + 10) / 10).epsilon(0.001));
  CHECK(!estimate(std::span(five).first(1), 10).ci95);
  CHECK(!estimate({}, 10).points_per_round);
}

TEST_CASE("the interval of a single match covers the mean of many") {
  constexpr int trials = 120;
  ArenaPlan plan = plan_for("novice", "random");
  plan.matches = 1;
  std::vector<PointsPerRound> found;
  double mean = 0;
  for (plan.seed = 0; plan.seed < trials; ++plan.seed) {
    mean += *found.emplace_back(run_arena(plan).overall).points_per_round / trials;
  }
  CHECK(std::ranges::count_if(found, [mean](const PointsPerRound& one) {
          return std::abs(*one.points_per_round - mean) <= *one.ci95;
        }) >= trials * 94 / 100);
}

TEST_CASE("the intervals of a few short matches hold, and are never empty or past all bounds") {
  constexpr int trials = 150;
  for (const char* field : {"novice", "pupil:without=duck"}) {
    ArenaPlan plan = plan_for("pupil", field);
    plan.setup.rounds = 3;
    plan.matches = 2;
    std::vector<ArenaResult> results;
    for (plan.seed = 0; plan.seed < trials; ++plan.seed) results.push_back(run_arena(plan));
    for (const auto figure : {&ArenaResult::overall, &ArenaResult::trumps, &ArenaResult::wins}) {
      PointsTally all;
      for (const ArenaResult& result : results) {
        const PointsPerRound& one = result.*figure;
        all.add({one.points_per_round.value_or(0) * one.rounds, one.rounds});
        CHECK(one.ci95 != 0.0);
        CHECK(result.wins.ci95.value() <= 1);
      }
      const auto misses = [&](const ArenaResult& result) {
        const PointsPerRound& one = result.*figure;
        return one.ci95 && std::abs(*one.points_per_round - all.mean()) > *one.ci95;
      };
      CHECK(std::ranges::count_if(results, misses) <= trials / 20);
    }
  }
}

TEST_CASE("a player against itself scores exactly nothing") {
  const ArenaResult result = run_arena(plan_for("novice", "novice"));
  CHECK(*result.wins.points_per_round == doctest::Approx(1.0 / 3));
  CHECK(result.overall.rounds == 8 * 3 * 6);
  CHECK(result.overall.points_per_round == 0.0);
  CHECK(result.overall.ci95 == 0.0);
}

TEST_CASE("measuring luck adds a figure that agrees with the points, and changes none") {
  ArenaPlan plan = plan_for("pupil", "novice");
  plan.matches = 3;
  const ArenaResult plain = run_arena(plan);
  plan.measures_luck = true;
  const ArenaResult measured = run_arena(plan);
  CHECK(!plain.less_luck);
  CHECK(*plain.wins.points_per_round > 0.5);
  CHECK(measured.overall.points_per_round == plain.overall.points_per_round);
  const double luck = *plain.overall.points_per_round - *measured.less_luck->points_per_round;
  CHECK(luck != 0);
  CHECK(std::abs(luck) < *plain.overall.ci95);
}

TEST_CASE("the arena's points are those of the matches, on any number of threads") {
  ArenaPlan plan = plan_for("random", "novice");
  plan.setup.rules = {HouseRule::overtrump};
  plan.worst_rounds = 3;
  const auto random = start_player(plan.player);
  const auto novice = start_player(plan.field);
  int points = 0;
  int worst = 0;
  for (std::uint64_t match = 0; match < 8; ++match) {
    for (const Seat seat : all_seats) {
      PerSeat<Player*> players{{novice.get(), novice.get(), novice.get()}};
      players[seat] = random.get();
      History history(plan.setup);
      REQUIRE(play_match(history, players, mix_seed(plan.seed, match)));
      points += history.end().totals()[seat];
      for (const auto& round : history.end().results()) worst = std::min(worst, round.points[seat]);
    }
  }
  for (const int threads : {1, 3}) {
    plan.threads = threads;
    int last_report = 0;
    const ArenaResult result = run_arena(plan, [&](int played) { last_report = played; });
    CHECK(last_report == 24);
    CHECK(result.overall.points_per_round == points / 144.0);
    CHECK(*result.overall.points_per_round + *result.overall.ci95 < 0);
    CHECK(result.trumps.rounds + result.no_trump.rounds + result.no_tricks.rounds == 144);
    REQUIRE(result.worst.size() == 3);
    const LostRound& lost = result.worst.front();
    CHECK(lost.points == worst);
    CHECK(lost.play.record.history.end().results().at(0).points[lost.seat] == worst);
    CHECK(lost.play.decisions.size() + 1 == lost.play.record.history.path().size());
  }
}

TEST_CASE("a stopped arena counts only whole matches, and a fault ends it") {
  const std::stop_source stop;
  const auto stop_at_seven = [&stop](int played) {
    if (played == 7) stop.request_stop();
  };
  const ArenaResult result =
      run_arena(plan_for("novice", "random"), stop_at_seven, stop.get_token());
  CHECK(result.matches == 2);
  CHECK(result.overall.rounds == 2 * 3 * 6);

  ArenaPlan broken = plan_for("novice", "cmd:false");
  broken.threads = 2;
  const ArenaResult failed = run_arena(broken);
  CHECK(failed.matches == 0);
  REQUIRE(failed.fault);
  const Record& left = failed.fault->play.record;
  CHECK(left.players[*left.history.end().turn()].kind == "cmd:false");
  CHECK_THROWS_AS(run_arena(plan_for("novice", "cmd:./no-such-bot")), BotError);
}

TEST_CASE("in every game, a lost round is a record of its own") {
  for (const Game game : all_games) {
    CAPTURE(keyword(game));
    ArenaPlan plan = plan_for("random", "novice");
    plan.setup = {.rounds = 21, .rules = rules_of(game)};
    if (!problems(plan.setup).empty()) plan.setup.rounds = 18;
    plan.matches = 1;
    plan.worst_rounds = 30;
    const ArenaResult result = run_arena(plan);
    REQUIRE(!result.worst.empty());
    for (const LostRound& lost : result.worst) {
      const Match end = read_record(write_record(lost.play.record)).history.end();
      CHECK(end.setup().rules == rules_of(game));
      CHECK(end.results().at(0).points[lost.seat] == lost.points);
    }
  }
}

TEST_CASE("a sequential test stops at the same match on any number of threads") {
  ArenaPlan plan = plan_for("novice", "random");
  plan.matches = 1000;
  plan.setup.rounds = 3;
  plan.test = {0, 1};
  const ArenaResult alone = run_arena(plan);
  CHECK(alone.outcome == TestOutcome::high);
  CHECK(alone.matches < 100);
  plan.threads = 3;
  CHECK(run_arena(plan).overall.points_per_round == alone.overall.points_per_round);
  std::swap(plan.player, plan.field);
  CHECK(run_arena(plan).outcome == TestOutcome::low);
  plan.matches = 2;
  CHECK(run_arena(plan).outcome == TestOutcome::undecided);
}

TEST_CASE("a sequential test errs at most one time in twenty") {
  struct Contest {
    int rounds;     // in a sample
    int spread;     // a sample's points lie up to twice this from their mean
    int differing;  // one sample in so many is not exactly zero
    Hypotheses gains;
  };
  constexpr int trials = 1000;
  Rng rng(1);
  for (const Contest contest : {Contest{54, 24, 1, {0, 0.125}},
                                {9, 10, 1, {-0.5, 0.5}},
                                {9, 10, 10, {0, 0.125}},
                                {54, 24, 1, {1, 2}}}) {
    for (const TestOutcome truth : {TestOutcome::low, TestOutcome::high}) {
      const double gain = truth == TestOutcome::low ? contest.gains.low : contest.gains.high;
      const auto draw = [&] {
        if (rng.below(contest.differing) > 0) return 0;
        const double mean = gain * contest.rounds * contest.differing;
        return static_cast<int>(std::floor(mean + rng.below(8) / 8.0)) +
               rng.below(2 * contest.spread + 1) - rng.below(2 * contest.spread + 1);
      };
      int errors = 0;
      for (int trial = 0; trial < trials; ++trial) {
        TestOutcome outcome = TestOutcome::undecided;
        for (PointsTally tally; outcome == TestOutcome::undecided;
             outcome = judge(tally, contest.gains)) {
          tally.add({static_cast<double>(draw()), contest.rounds});
        }
        errors += outcome == truth ? 0 : 1;
      }
      INFO(contest.rounds, " rounds, gain ", gain);
      CHECK(errors <= trials / 20);
    }
  }
}

}  // namespace tric::test
