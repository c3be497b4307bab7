#include <doctest/doctest.h>

#include <nlohmann/json.hpp>

#include "storage/audits.hpp"
#include "tests/storage/stored_support.hpp"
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

TEST_CASE("audits are kept, compared, walked and made into suites, and come through a backup") {
  const TempDir folder;
  const auto in = [&folder](const char* db, std::vector<std::string> call) {
    call.insert(call.end(), {"--json", "--db", (folder / db).string()});
    const Run run = run_tric(call);
    REQUIRE_MESSAGE(run.status == 0, run.err);
    return nlohmann::json::parse(run.out);
  };
  const auto audit = [&in](const char* player) {
    return in("a.db", {"audit", player, "--rounds", "3", "--matches", "2", "--effort", "1",
                       "--worst", "0"});
  };
  const auto first = audit("random");
  CHECK(first.at("cost").get<double>() ==
        doctest::Approx(first.at("loss").get<double>() * first.at("graded").get<double>() / 6)
            .epsilon(0.01));
  CHECK(audit("pupil").at("audit") == 2);
  CHECK(in("a.db", {"audits"}).at("audits").size() == 2);
  const auto group = in("a.db", {"audits", "1"}).at("groups").at(0);
  CHECK(group.at("name") == first.at("groups").at(0).at("name"));
  CHECK(group.at("cost").get<double>() ==
        doctest::Approx(first.at("groups").at(0).at("cost").get<double>()).epsilon(0.01));
  const auto walked = in("a.db", {"audits", "1", "--group", "1"}).at("decisions");
  CHECK(walked.size() == group.at("decisions"));
  const auto compared = in("a.db", {"audits", "1", "2"}).at("groups");
  const auto again = std::find_if(compared.begin(), compared.end(), [&](const auto& one) {
    return one.at("name") == group.at("name");
  });
  REQUIRE(again != compared.end());
  CHECK(again->at("before") == group.at("cost"));
  CHECK(again->at("cost") < group.at("cost"));
  // The random player gives none of the pupil's reasons, which is not to say that they cost it
  // nothing.
  for (const auto& one : compared) {
    if (one.contains("why")) CHECK_FALSE(one.contains("ci95"));
  }

  const std::string suite = (folder / "suite.358").string();
  const auto made = in("a.db", {"audits", "1", "--group", "1", "--suite", suite});
  CHECK(made.at("added") == made.at("tests"));
  CHECK(run_tric({"check", suite, "--bot", "random", "--db", (folder / "a.db").string()}).status ==
        1);

  // In another database the matches have other numbers.
  in("b.db",
     {"play", "--rounds", "3", "--south", "novice", "--west", "novice", "--east", "novice"});
  for (int twice = 0; twice < 2; ++twice) in("b.db", {"load", (folder / "a.db").string()});
  CHECK(in("b.db", {"audits"}).at("audits").size() == 2);
  const auto moved = in("b.db", {"audits", "1", "--group", "1"}).at("decisions");
  REQUIRE(moved.size() == walked.size());
  CHECK(moved[0].at("match") == walked[0].at("match").get<int>() + 1);
  in("b.db", {"delete", moved[0].at("match").dump()});
  in("b.db", {"delete", "--purge"});
  CHECK(in("b.db", {"audits", "1", "--group", "1"}).at("decisions").size() < walked.size());
  in("b.db", {"audits", "1", "--delete"});
  CHECK(run_tric({"audits", "1", "--db", (folder / "b.db").string()}).status == 1);
}

TEST_CASE("the audit that 1.1 kept is the first of those kept now") {
  const TempDir folder;
  put_file(folder / "a.db", file_contents(source_dir() / "tests/fixtures/1.1/matches.db"));
  run_sql(folder / "a.db",
          "REPLACE INTO settings VALUES ('audit', '1\t20\tplay AS\tplay 2S\t150\tsays \"{\"\n"
          "1\t22\tstop\tgive 2H west\t40\t\n')");
  Database db(folder / "a.db");
  const std::vector<Finding> findings = load_audit(db, 1).findings;
  REQUIRE(findings.size() == 2);
  CHECK((findings[0].loss == 1.5 && findings[0].group == "says \"{\"" && findings[1].at == 22));
  const Run run = run_tric({"audits", "1", "--db", (folder / "a.db").string()});
  CHECK(run.out.find("says \"{\"\n") != std::string::npos);
}

TEST_CASE("audit scores a bot's beliefs, and names those that can't be true") {
  const TempDir folder;
  put_file(folder / "bot", "'" + tric_binary().string() + R"(' bot novice | while read -r reply; do
echo "${reply%\}}, \"beliefs\": {\"AS\": {\"west\": 0.5, \"east\": 0.5}}, \"line\": 7}"; done)");
  const Run run =
      run_tric({"audit", "cmd:sh '" + (folder / "bot").string() + "'", "--versus", "novice",
                "--rounds", "3", "--matches", "1", "--json", "--db", (folder / "m.db").string()});
  REQUIRE_MESSAGE(run.status == 0, run.err);
  CHECK(run.err.find(R"(The reply's "line" is left out)") != std::string::npos);
  const auto beliefs = nlohmann::json::parse(run.out).at("beliefs");
  CHECK(beliefs.at("impossible") > 0);
  CHECK(beliefs.at("impossible") < beliefs.at("decisions"));
  CHECK(beliefs.at("worst").at(0).at("why").get<std::string>().starts_with("AS can't be with"));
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
