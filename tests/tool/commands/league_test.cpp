#include <doctest/doctest.h>

#include <csignal>
#include <nlohmann/json.hpp>

#include "storage/leagues.hpp"
#include "tests/support/paths.hpp"
#include "tests/tool/commands/run_tric.hpp"

namespace tric::test {
namespace {

struct LeagueRuns {
  TempDir folder;
  std::string db = (folder / "m.db").string();
  std::string bot = "cmd:sh '" + (folder / "bot").string() + "' '" + tric_binary().string() + "'";

  Run league(const std::string& first, const std::vector<std::string>& more = {}) const {
    std::vector<std::string> call{"league",    first, "novice", "random", "--rounds", "3",
                                  "--matches", "3",   "--json", "--db",   db};
    call.insert(call.end(), more.begin(), more.end());
    return run_tric(call);
  }
  static nlohmann::json json_of(const Run& run) { return nlohmann::json::parse(run.out); }
  void bot_plays_as(const std::string& player) const {
    put_file(folder / "bot", "exec \"$1\" bot " + player);
  }
  // A pupil that sends tric the signal in the second match.
  void bot_signals(int signal) const {
    put_file(folder / "bot", R"(i=0; tric=$PPID; while read -r view; do
        i=$((i + 1)); [ $i -ne 500 ] || kill -)" +
                                 std::to_string(signal) + R"( $tric
        printf '%s\n' "$view"; done | "$1" bot pupil)");
  }
};

}  // namespace

TEST_CASE_FIXTURE(LeagueRuns, "a league ranks its players alike on any number of threads") {
  const Run run = league("pupil", {"novice", "--threads", "1"});
  REQUIRE_MESSAGE(run.status == 0, run.err);
  const auto ratings = json_of(run).at("ratings");
  CHECK(json_of(run).at("seatings") == 3 * 24);
  CHECK(ratings.at(0).at("player") == "pupil");
  CHECK(ratings.at(1) == ratings.at(2));
  CHECK(ratings.at(3).at("player") == "random");
  double sum = 0;
  for (const auto& rating : ratings) sum += rating.at("points").get<double>();
  CHECK(sum == doctest::Approx(0));
  CHECK(league("pupil", {"novice", "--threads", "5", "--afresh"}).out == run.out);
  const auto again = json_of(league("pupil", {"novice"}));
  CHECK(again.at("resumed") == 3 * 24);
  CHECK(again.at("ratings") == ratings);
}

TEST_CASE("a league of a player and two of another gives the arena's points") {
  const auto json_of = [](std::vector<std::string> call) {
    call.insert(call.end(), {"--game", "sergeant-major", "--rounds", "6", "--seed", "4", "--json"});
    return nlohmann::json::parse(run_tric(call).out);
  };
  const auto league = json_of({"league", "novice", "random", "random"});
  const auto arena = json_of({"arena", "novice", "random"});
  CHECK(league.at("ratings").at(0).at("points") == arena.at("points_per_round"));
}

TEST_CASE_FIXTURE(LeagueRuns, "a league goes on after Ctrl+C or a kill, to the same result") {
  bot_plays_as("pupil");
  const auto whole = json_of(league(bot));
  for (const int signal : {SIGINT, SIGKILL}) {
    bot_signals(signal);
    const Run stopped = league(bot, {"--threads", "1"});
    CHECK(stopped.status == (signal == SIGINT ? 1 : 128 + signal));
    if (signal == SIGINT) CHECK(json_of(stopped).at("matches") == 1);
    bot_plays_as("pupil");
    const auto resumed = json_of(league(bot));
    CHECK(resumed.at("resumed") >= (signal == SIGINT ? 6 : 1));
    CHECK(resumed.at("resumed") < 18);
    CHECK(resumed.at("ratings") == whole.at("ratings"));
  }
}

TEST_CASE_FIXTURE(LeagueRuns, "a league mixes in no results of a bot that has changed") {
  bot_signals(SIGINT);
  league(bot, {"--threads", "1"});
  bot_plays_as("random");
  const Run run = league(bot);
  CHECK(run.err.find("plays otherwise") != std::string::npos);
  CHECK(json_of(run).at("resumed") == 0);
}

TEST_CASE_FIXTURE(LeagueRuns, "a league refuses too few players, and tells of a bot that fails") {
  CHECK(run_tric({"league", "novice", "random"}).status == 2);
  CHECK(league("human").status == 2);
  CHECK(league("cmd:/no/such/bot").status == 1);
  const Run run = league("cmd:true");
  CHECK(run.status == 1);
  CHECK(json_of(run).at("fault").contains("view"));
  Database stored(db);
  CHECK(leagues(stored).empty());
}

TEST_CASE_FIXTURE(LeagueRuns, "a league comes through a backup once, and goes when it is deleted") {
  league("pupil");
  const std::string backup = (folder / "backup.db").string();
  const std::string other = (folder / "other.db").string();
  REQUIRE(run_tric({"backup", backup, "--db", db}).status == 0);
  for (int times = 0; times < 2; ++times) run_tric({"load", backup, "--db", other});
  Database first(db);
  Database second(other);
  REQUIRE(leagues(second) == leagues(first));
  const League kept = leagues(first).at(0);
  const std::vector<LeaguePlay> plays = league_scores(first, kept.key);
  CHECK(league_scores(second, kept.key) == plays);
  CHECK(league_moves(second, kept.key, plays.back()) ==
        league_moves(first, kept.key, plays.back()));
  delete_league(second, kept.key);
  CHECK(league_scores(second, begin_league(second, kept.terms).key).empty());
}

}  // namespace tric::test
