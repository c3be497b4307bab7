#include <doctest/doctest.h>

#include <nlohmann/json.hpp>

#include "storage/match_store.hpp"
#include "tests/support/paths.hpp"
#include "tests/tool/commands/run_tric.hpp"
#include "tool/platform/files.hpp"

namespace tric::test {
namespace {

// South makes all three tricks only by drawing west's trump first.
constexpr const char* trump_to_draw = R"(position
contract hearts
taken south 6 west 4 east 3
hand south AH AS AD
hand west 2H 3D 4D
hand east 5S 6D 7D
)";

nlohmann::json answer_of(const std::vector<std::string>& arguments, std::string_view input = {}) {
  const Run run = run_tric(arguments, input);
  REQUIRE_MESSAGE(run.status == 0, run.err);
  return nlohmann::json::parse(run.out);
}

}  // namespace

TEST_CASE("solve: every seat and every card, or one seat alone") {
  using nlohmann::json;
  const json all = answer_of({"solve", "-", "--json"}, trump_to_draw);
  CHECK(all["tricks"] == json{{"south", 9}, {"west", 4}, {"east", 3}});
  CHECK(all["moves"] == json{{"AH", 9}, {"AD", 9}, {"AS", 8}});
  CHECK(all["nodes"].is_number_integer());
  CHECK(all["ms"].is_number());

  const std::string ruffed = std::string(trump_to_draw) + "play AS";
  CHECK(answer_of({"solve", "-", "--json", "--seat", "west"}, ruffed)["tricks"] ==
        json{{"west", 5}});
  CHECK(answer_of({"solve", "-", "--json"}, ruffed)["moves"] == json{{"2H", 5}});
  CHECK(answer_of({"solve", "-", "--json", "--at", "1"}, ruffed)["moves"] == all["moves"]);
  CHECK(answer_of({"solve", "-", "--json"}, "rule free-trumping\n" + ruffed)["moves"] ==
        json{{"2H", 5}, {"3D", 4}, {"4D", 4}});
  CHECK(run_tric({"solve", "-"}, trump_to_draw).out.find("9  AH AD\n") != std::string::npos);
}

TEST_CASE("solve: outside the play it says so") {
  const Run run = run_tric({"solve", "-", "--at", "0"}, trump_to_draw);
  CHECK(run.status == 1);
  CHECK(run.out.empty());
  CHECK(run.err.find("no card is to be played after step 0") != std::string::npos);
  CHECK(run_tric({"solve", "-", "--seat", "north"}, trump_to_draw).status == 2);
}

TEST_CASE("review: the decisions and the players, stored if the match is") {
  const std::string record = std::string(trump_to_draw) + "play AS 2H 5S";
  const nlohmann::json review = answer_of({"review", "-", "--json"}, record);
  REQUIRE(review["decisions"].size() == 1);
  const nlohmann::json& lead = review["decisions"][0];
  CHECK(lead["step"] == 2);
  CHECK(lead["seat"] == "south");
  CHECK(lead["move"] == "play AS");
  CHECK(lead["best"] != "play AS");
  CHECK(lead["loss"] > 0.1);
  CHECK(lead["open_tricks"] == 8);
  CHECK(review["players"]["south"]["loss_by_phase"]["play"] == lead["loss"]);

  const TempDir folder;
  const std::string file = (folder / "matches.db").string();
  REQUIRE(run_tric({"import", "-", "--db", file}, record).out == "1\n");
  CHECK(run_tric({"review", "--match", "1", "--all", "--db", file}).out.find("8 / 9") !=
        std::string::npos);
  Database db(file);
  CHECK(load_review(db, 1).value_or(Review{}).grades.size() == 1);
}

TEST_CASE("review: a human who had aids gets no level, and the computers keep theirs") {
  const auto levels_of = [](const std::string& heading) {
    const std::string record = "rounds 3\nplayer south human\nplayer west club\n" + heading;
    const std::string sample = read_file(sample_path("short-match.358"));
    const nlohmann::json players =
        answer_of({"review", "-", "--effort", "1", "--json"},
                  record + sample.substr(sample.find("round 1")))["players"];
    return std::pair(players.at("south").at("level"), players.at("west").at("level"));
  };
  const auto [alone, opponent] = levels_of("");
  CHECK(alone.is_number());
  CHECK(opponent.is_number());
  CHECK(levels_of("aids hints\n") == std::pair(nlohmann::json(), opponent));
}

// A refactoring must not change this count. A change to the search, its bounds or its weights will.
TEST_CASE("bench: the solver's signature") {
  const nlohmann::json bench = answer_of({"bench", "--json"});
  CHECK(bench["signature"] == 12890200);
  CHECK(bench["solver"]["notricks"]["deals"] == 2);
  CHECK(bench["play_outs_per_second"] > 0);
  CHECK(bench["worst_seek_ms"] > 0);
}

}  // namespace tric::test
