#include <doctest/doctest.h>

#include <nlohmann/json.hpp>

#include "engine/rules/games.hpp"
#include "tests/support/paths.hpp"
#include "tests/tool/commands/run_tric.hpp"

namespace tric::test {

TEST_CASE("in every game, a player scores the same from outside") {
  const std::string outside = "cmd:'" + tric_binary().string() + "' bot novice";
  for (const Game game : all_games) {
    const auto points = [game](const std::string& player) {
      const Run run = run_tric({"arena", player, "random", "--game", std::string(keyword(game)),
                                "--rounds", "3", "--matches", "2", "--threads", "1", "--json"});
      REQUIRE_MESSAGE(run.status == 0, run.err);
      return nlohmann::json::parse(run.out).at("points_per_round").get<double>();
    };
    CHECK(points(outside) == points("novice"));
  }
}

TEST_CASE("a bot that fails in the arena leaves its match, its view and the result so far") {
  const TempDir folder;
  const std::string db = (folder / "m.db").string();
  // It passes on 200 views, and keeps the next, to which it gives no reply.
  put_file(folder / "bot", R"(i=0; while read -r view; do
      i=$((i + 1)); [ $i -le 200 ] || { printf %s "$view" >"$0.view"; exit; }; printf '%s\n' "$view"
    done | "$1" bot novice)");
  const Run run = run_tric(
      {"arena", "cmd:sh '" + (folder / "bot").string() + "' '" + tric_binary().string() + "'",
       "random", "--rounds", "3", "--threads", "1", "--json", "--db", db});
  CHECK(run.status == 1);
  CHECK(run.err.find("it ended without a reply") != std::string::npos);
  const auto result = nlohmann::json::parse(run.out);
  CHECK(result.at("matches") == 1);
  const auto sent = nlohmann::json::parse(file_contents(folder / "bot.view"));
  const auto& fault = result.at("fault");
  CHECK(fault.at("view") == sent);
  const Run shown =
      run_tric({"show", "--match", fault.at("match").dump(), "--at", fault.at("at").dump(), "--as",
                fault.at("seat").get<std::string>(), "--json", "--db", db});
  CHECK(nlohmann::json::parse(shown.out) == sent);
}

TEST_CASE("arena --sprt gives its verdict, and refuses gains that it can't read") {
  const auto arena = [](const char* gains) {
    return run_tric({"arena", "random", "novice", "--rounds", "3", "--json", "--sprt", gains});
  };
  const Run run = arena("-1,+0.5");
  CHECK(run.status == 0);
  CHECK(nlohmann::json::parse(run.out).at("sprt") == "low");
  for (const char* wrong : {"0.2", "1,0", "0,0", "0,1,0,3", "0,nan", "0,1e9", ","}) {
    CHECK_MESSAGE(arena(wrong).status == 2, wrong);
  }
}

}  // namespace tric::test
