#include <doctest/doctest.h>

#include <nlohmann/json.hpp>
#include <string>

#include "tests/support/paths.hpp"
#include "tests/tool/commands/run_tric.hpp"

namespace tric::test {

TEST_CASE("no decision is graded that rests on cards that nobody entered") {
  const Run run = run_tric({"review", sample_path("real-table.358"), "--effort", "1", "--json"});
  REQUIRE(run.status == 0);
  std::string calls;
  int wests_cards = 0;
  for (const auto& decision : nlohmann::json(nlohmann::json::parse(run.out).at("decisions"))) {
    const std::string seat = decision.at("seat");
    if (decision.at("phase") == "contract") calls += seat;
    if (decision.at("phase") == "play" && seat == "west") ++wests_cards;
  }
  CHECK(calls == "south");
  CHECK(wests_cards > 10);
  for (const char* command : {"think", "why"}) {
    const Run refused = run_tric({command, sample_path("real-table.358"), "--at", "52"});
    CHECK(refused.status == 1);
    CHECK(refused.err.find("nobody entered") != std::string::npos);
  }
}

TEST_CASE("a test that rests on cards that nobody entered is refused with its place") {
  const Run run = run_tric({"check", "-"},
                           "round 1\ndealer south\nhand south AKQ2.AKQ2.AKQ2.AKQ2\nhand west ?\n"
                           "hand east ?\nnote best contract clubs\n");
  CHECK(run.status == 1);
  CHECK(run.err.starts_with("stdin:1: "));
  CHECK(run.err.find("nobody entered") != std::string::npos);
}

TEST_CASE("unknown cards survive the database") {
  const TempDir folder;
  const std::string db = (folder / "m.db").string();
  const std::string record =
      "round 2\ndealer south\nbalance south 1 west 1 east -2\n"
      "hand south unordered AKQ2.AKQ2.AKQ2.AKQ2\nhand west ?\nhand east ?\nkitty 3C 4C ? ?\n"
      "contract clubs\ngive ? east\ngive 2H east for JH\ndiscard ? ? ? ?\nplay 5S\n";
  REQUIRE(run_tric({"import", "-", "--db", db}, record).status == 0);
  const Run exported = run_tric({"export", "1", "--db", db});
  CHECK(exported.out.find("give ? east\ngive 2H east for JH\n") != std::string::npos);
  CHECK(run_tric({"show", "-", "--json"}, exported.out).out ==
        run_tric({"show", "-", "--json"}, record).out);
  const Run solved = run_tric({"solve", "-"}, record);
  CHECK(solved.status == 1);
  CHECK(solved.err.find("needs all three hands") != std::string::npos);
}

}  // namespace tric::test
