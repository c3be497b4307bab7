#include "tool/bots/league.hpp"

#include <doctest/doctest.h>

#include "tests/support/paths.hpp"
#include "tests/tool/app/layout_check.hpp"
#include "tool/bots/league_results.hpp"

namespace tric::test {
namespace {

std::vector<LeaguePlay> played_league(const LeagueTerms& terms) {
  std::vector<PlayerSpec> players(terms.players.size());
  std::ranges::transform(terms.players, players.begin(), parse_player);
  std::vector<LeaguePlay> plays;
  play_league(terms, players, {}, 1, [&](LeaguePlay play) { plays.push_back(std::move(play)); });
  return plays;
}

LeagueTerms small_league() {
  return {{"novice", "pupil", "random", "pupil:without=finesse"}, {.rounds = 3}, 2, 1};
}

}  // namespace

TEST_CASE("where two players of a league parted, each move is that player's own") {
  const LeagueTerms terms = small_league();
  const std::vector<LeaguePlay> plays = played_league(terms);
  const std::vector<PartedDeal> deals =
      parted_deals(terms, plays, {1, 0}, 50, [](const LeaguePlay& play) { return play.moves; });
  REQUIRE(deals.size() >= 5);
  int gap = hand_size;
  for (const PartedDeal& deal : deals) {
    const History& history = deal.record.history;
    const PlayerView view = view_of(history.at(deal.at), deal.seat);
    CHECK(start_player(parse_player("pupil"))->decide(view, {}).move == deal.moves[0]);
    CHECK(deal.moves[0] != deal.moves[1]);
    if (deal.round == 1) {
      CHECK(start_player(parse_player("novice"))->decide(view, {}).move == deal.moves[1]);
    }
    for (std::size_t side = 0; side < 2; ++side) {
      const LineId line = history.lines().at(side).id;
      CHECK(history.step(deal.at, line) == Step(deal.moves[side]));
      const Match end = history.at(history.length(line), line);
      CHECK(end.results().at(0).points[deal.seat] == deal.points[side]);
    }
    const int here = std::abs(deal.points[0] - deal.points[1]);
    CHECK(here <= std::exchange(gap, here));
  }
}

TEST_CASE("layout: a league, from its ratings down to a deal") {
  const TempDir folder;
  Database db(folder / "m.db");
  LeagueTerms terms = small_league();
  const std::vector<LeaguePlay> plays = played_league(terms);
  terms.players[0] = "cmd:python3 /home/gwen/bots/third-try/monte_carlo.py --deals 200 ##%s";
  terms.matches = 3;
  add_league_plays(db, begin_league(db, terms).key, plays);
  Headless window(folder / "m.db");
  const std::string tab = "tab/" + std::to_string(static_cast<int>(Tab::league) + 1);
  window.settle();
  window.click(tab);
  window.click("league/ratings/2");
  look_in_every_shape(window, "league");

  window.click("league/deals/0");
  CHECK(window.workspace().tab == Tab::table);
  CHECK(window.workspace().session.place.step() > 0);
  CHECK(window.workspace().session.rescue().history.lines().size() == 2);
  look("league-deal");

  window.click(tab);
  window.click("league/delete");
  look_in_every_shape(window, "league-delete");
  window.click("league/confirm");
  CHECK_FALSE(has_leagues(db));
  look_in_every_shape(window, "league-none");
}

}  // namespace tric::test
