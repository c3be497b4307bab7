#include <doctest/doctest.h>

#include <nlohmann/json.hpp>

#include "tests/engine/notation/example_records.hpp"
#include "tests/support/paths.hpp"
#include "tests/tool/commands/run_tric.hpp"

namespace tric::test {
namespace {

nlohmann::json printed_json(std::vector<std::string> arguments, std::string_view input = {}) {
  arguments.emplace_back("--json");
  const Run run = run_tric(arguments, input);
  CAPTURE(run.err);
  REQUIRE(run.status == 0);
  return nlohmann::json::parse(run.out);
}

std::string novice_as_outside_bot() { return "cmd:'" + tric_binary().string() + "' bot novice"; }

}  // namespace

TEST_CASE("show gives the table at a step") {
  const auto returning = printed_json({"show", "-", "--at", "4"}, example_round);
  CHECK(returning.at("phase").dump() == R"("return")");
  CHECK(returning.at("hands").at("west").size() == 17);
  CHECK(returning.at("players").at("south").at("name").get<std::string>() == "Siân Rhys");
  const auto over = printed_json({"show", sample_path("full-match.358")});
  CHECK(over.at("phase").dump() == R"("over")");
  CHECK(over.at("turn").is_null());
  CHECK(!over.at("winners").empty());
  CHECK(
      printed_json({"show", "-", "--as", "west", "--seed", "9"}, example_round).at("seed").dump() ==
      "9");
}

TEST_CASE("--game replaces a record's rules, and --rule adds one") {
  const auto shown =
      printed_json({"show", "-", "--rule", "hidden-kitty", "--game", "polish", "--quotas", "9,5,2"},
                   example_round);
  CHECK(shown.at("rules").dump() == R"(["free-trumping","hidden-kitty"])");
  CHECK(shown.at("quotas").dump() == "[9,5,2]");
  CHECK(printed_json({"solve", "-", "--rule", "free-trumping"}, example_position)
            .at("moves")
            .size() == 2);

  const Run illegal = run_tric({"think", "-", "--rule", "no-exchange"}, example_round);
  CHECK(illegal.status == 1);
  CHECK(illegal.err.find(R"("give 2H west" (--at 2) is not legal)") != std::string::npos);
  CHECK(printed_json({"show", "-", "--rule", "no-exchange", "--at", "2"}, example_round)
            .at("phase")
            .dump() == R"("discard")");
  CHECK(run_tric({"show", "-", "--game", "nine-five-two", "--rule", "no-exchange"}).status == 2);
  CHECK(run_tric({"arena", "novice", "novice", "--rounds", "21"}).status == 2);
}

TEST_CASE("show --as keeps the other seats' secrets") {
  const std::string all = run_tric({"show", "-"}, example_round).out;
  const std::string east = run_tric({"show", "-", "--as", "east"}, example_round).out;
  CHECK(east.find("QH TH 8H 5H") != std::string::npos);
  for (const char* secret : {"KS", "KH", "2H", "7C", "9D", "AD"}) {
    CHECK(all.find(secret) != std::string::npos);
    CHECK(east.find(secret) == std::string::npos);
  }
}

TEST_CASE("think and bot give the same reply to the same view, in every phase") {
  std::string views;
  std::string replies;
  for (const auto& [at, seat] :
       {std::pair{"1", "south"}, {"2", "south"}, {"4", "west"}, {"6", "south"}, {"8", "west"}}) {
    views +=
        run_tric({"show", "-", "--at", at, "--as", seat, "--json"}, example_round).out + "\r\n";
    replies += run_tric({"think", "-", "--at", at, "--bot", "club", "--json"}, example_round).out;
  }
  const Run served = run_tric({"bot", "club"}, views + "{\"seat\": 3}\n");
  CHECK(std::count(replies.begin(), replies.end(), '\n') == 5);
  CHECK(served.out == replies);
  CHECK(served.status == 1);
  CHECK(served.err.starts_with("stdin:11: \"seat\" is wrong"));
  CHECK(run_tric({"think", sample_path("short-match.358")}).err.find("nobody is to move") == 6);
}

TEST_CASE("think runs a stored decision again, but never a stored command") {
  const TempDir folder;
  const std::string db = folder / "t.db";
  REQUIRE(run_tric({"play", "--db", db, "--rounds", "3", "--seed", "1", "--south", "expert:ms=2",
                    "--west", novice_as_outside_bot(), "--east", "novice"})
              .status == 0);
  const auto again = printed_json(
      {"think", "--db", db, "--match", "1", "--at", "3", "--again", "--versus", "novice"});
  CHECK(again.at("repeated").get<bool>());
  CHECK(again.at("values").dump() == again.at("stored").at("values").dump());
  CHECK(again.at("versus").contains("move"));

  const Run outside = run_tric({"think", "--db", db, "--match", "1", "--at", "4", "--again"});
  CHECK(outside.status == 1);
  CHECK(outside.err.starts_with("tric: a stored command is never run"));
}

TEST_CASE("arena seats an outside bot, and stores the worst rounds") {
  const TempDir folder;
  const std::string db = folder / "t.db";
  const auto inside =
      printed_json({"arena", "random", "novice", "--rounds", "3", "--matches", "2"});
  const auto outside = printed_json({"arena", "random", novice_as_outside_bot(), "--rounds", "3",
                                     "--matches", "2", "--db", db, "--store-worst", "2"});
  for (const char* key : {"points_per_round", "ci95", "trumps", "notrump", "notricks"}) {
    CHECK(outside.at(key).dump() == inside.at(key).dump());
  }
  CHECK(outside.at("ms_per_move").get<double>() > 0);
  CHECK(outside.at("stored").dump() == "[1,2]");
  CHECK(printed_json({"show", "--db", db, "--match", "2"}).at("turn").is_null());
}

}  // namespace tric::test
