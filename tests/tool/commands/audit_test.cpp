#include <doctest/doctest.h>

#include <nlohmann/json.hpp>

#include "tests/support/paths.hpp"
#include "tests/tool/commands/run_tric.hpp"

namespace tric::test {

TEST_CASE("audit stores the matches of its examples, the worst first") {
  const TempDir folder;
  const std::string db = (folder / "it's.db").string();
  std::vector<std::string> call{"audit",     "random", "--field",  "novice", "--rounds", "3",
                                "--matches", "1",      "--effort", "1",      "--db",     db};
  const Run for_people = run_tric(call);
  call.emplace_back("--json");
  const Run run = run_tric(call);
  REQUIRE_MESSAGE(run.status == 0, run.err);
  const auto result = nlohmann::json::parse(run.out);
  CHECK(result.at("untested").back() == "return");
  CHECK(result.at("groups").at(0).at("loss") > result.at("loss"));
  const auto& worst = result.at("worst");
  REQUIRE(worst.size() > 1);
  CHECK(worst.front().at("loss") > worst.back().at("loss"));
  const std::string match = worst[0].at("match").dump();
  const std::string at = worst[0].at("at").dump();
  CHECK(for_people.out.find("tric --match " + match + " --at " + at + " --db '") !=
        std::string::npos);
  CHECK(for_people.out.find(R"(/it'\''s.db')") != std::string::npos);
  const Run again =
      run_tric({"think", "--match", match, "--at", at, "--again", "--json", "--db", db});
  CHECK(nlohmann::json::parse(again.out).at("stored").at("move") == worst[0].at("move"));
}

TEST_CASE("audit keeps the match of a bot that fails, and names the cause") {
  const TempDir folder;
  const Run run = run_tric({"audit", "novice", "--versus", "cmd:false", "--field", "novice",
                            "--json", "--db", (folder / "m.db").string()});
  CHECK(run.status == 1);
  CHECK(run.err.find("it ended without a reply") != std::string::npos);
  CHECK(nlohmann::json::parse(run.out).at("fault").at("match") == 1);
}

}  // namespace tric::test
