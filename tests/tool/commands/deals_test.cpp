#include <doctest/doctest.h>

#include <algorithm>

#include "engine/notation/json_support.hpp"
#include "engine/notation/record_reader.hpp"
#include "engine/notation/words.hpp"
#include "storage/match_store.hpp"
#include "tests/support/paths.hpp"
#include "tests/tool/commands/run_tric.hpp"

namespace tric::test {
namespace {

Run run_deals(int at, std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(),
                   {"deals", sample_path("short-match.358"), "--at", std::to_string(at)});
  return run_tric(arguments);
}

Json deals_at(int at, std::vector<std::string> arguments) {
  arguments.emplace_back("--json");
  const Run run = run_deals(at, arguments);
  REQUIRE_MESSAGE(run.status == 0, run.err);
  return Json::parse(run.out);
}

TEST_CASE("deals gives weighted means, and a record of any cell") {
  for (const int at : {1, 2, 12}) {
    CAPTURE(at);
    const Json all = deals_at(at, {"--count", "12", "--seed", "5"});
    REQUIRE(all["deals"].size() == 12);
    std::string last;
    for (const auto& [move, value] : all["values"].items()) {
      double total = 0;
      double weight = 0;
      for (const Json& deal : all["deals"]) {
        total += deal["weight"].get<double>() * deal["points"][move].get<int>();
        weight += deal["weight"].get<double>();
      }
      CHECK(value.get<double>() == doctest::Approx(total / weight));
      CHECK(all["priors"].contains(move));
      last = move;
    }
    const Json& seventh = all["deals"][6];
    const Json one = deals_at(at, {"--count", "7", "--seed", "5", "--move", last})["deals"][6];
    CHECK(one["hands"] == seventh["hands"]);
    CHECK(one["points"] == Json{{last, seventh["points"][last]}});

    const History played =
        read_record(run_deals(at, {"--seed", "5", "--move", last, "--deal", "7"}).out).history;
    CHECK(played.step(at) == Step(parse_move(last)));
    CHECK(played.end().results().back().points[parse_seat(all["seat"].get<std::string>())] ==
          seventh["points"][last]);
  }
}

TEST_CASE("deals meets its wishes, or says that none can") {
  const Json met = deals_at(12, {"--count", "30", "--move", "play 5D", "--where", "west has 2H",
                                 "--where", "east lacks spades"});
  REQUIRE(met["deals"].size() == 30);
  for (const Json& deal : met["deals"]) {
    CHECK(std::ranges::count(deal["hands"]["west"], "2H") == 1);
    for (const Json& card : deal["hands"]["east"]) CHECK(card.get<std::string>()[1] != 'S');
  }
  const Run none = run_deals(12, {"--where", "west has AS"});
  CHECK(none.status == 1);
  CHECK(none.err.find("holds the AS") != std::string::npos);
  CHECK(run_deals(12, {"--move", "play 2H"}).status == 1);
  CHECK(run_deals(12, {"--where", "west 2H"}).status == 2);
  CHECK(run_deals(12, {"--deal", "1"}).status == 2);
  CHECK(run_deals(12, {"--deal", "3", "--count", "2", "--move", "play 5D"}).status == 2);
}

TEST_CASE("deals gives a stored decision's own deals, though a time limit ended its search") {
  const TempDir folder;
  const std::string db = (folder / "m.db").string();
  REQUIRE(run_tric({"play", "--south", "expert:ms=2", "--west", "expert:ms=2", "--east",
                    "expert:ms=2", "--rounds", "3", "--seed", "4", "--db", db})
              .status == 0);
  Database kept(db, Database::Access::read);
  const Decision decision = load_decisions(kept, 1).at({main_line, 3});
  const Json deals =
      Json::parse(run_tric({"deals", "--match", "1", "--at", "3", "--db", db, "--json"}).out);
  CHECK(deals["seed"] == decision.seed);
  CHECK(deals["deals"].size() == decision.deals);
  const Candidate& best = decision.candidates.front();
  // A time limit may end the search before its choice has met every deal.
  if (best.deals < decision.deals) return;
  CHECK(deals["values"][to_string(best.move)].get<double>() ==
        doctest::Approx(*best.value).epsilon(1e-3));
}

}  // namespace
}  // namespace tric::test
