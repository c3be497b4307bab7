#include "tool/bots/arena.hpp"

#include <doctest/doctest.h>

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
  CHECK(estimate(five).points_per_round == 3.0);
  CHECK(*estimate(five).ci95 == doctest::Approx(1.963).epsilon(0.001));
  std::vector<PointsSample> ten(5, {1, 1});
  ten.resize(10, {-1, 1});
  CHECK(*estimate(ten).ci95 == doctest::Approx(2.262 / 3).epsilon(0.001));
  CHECK(!estimate(std::span(five).first(1)).ci95);
  CHECK(!estimate({}).points_per_round);
}

TEST_CASE("a player against itself scores exactly nothing") {
  const ArenaResult result = run_arena(plan_for("novice", "novice"));
  CHECK(result.overall.rounds == 8 * 3 * 6);
  CHECK(result.overall.points_per_round == 0.0);
  CHECK(result.overall.ci95 == 0.0);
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
    CHECK(lost.record.history.end().results().at(0).points[lost.seat] == worst);
    CHECK(lost.decisions.size() + 1 == lost.record.history.path().size());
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
  CHECK_THROWS_AS(run_arena(broken), BotError);
}

}  // namespace tric::test
