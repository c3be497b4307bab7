#include <doctest/doctest.h>

#include <utility>

#include "engine/notation/json_forms.hpp"
#include "engine/notation/json_support.hpp"
#include "engine/notation/limits.hpp"
#include "engine/notation/packed.hpp"
#include "engine/notation/record_reader.hpp"
#include "engine/notation/record_writer.hpp"
#include "engine/notation/words.hpp"
#include "tests/engine/notation/example_records.hpp"
#include "tests/support/random_match.hpp"
#include "tests/support/refusal_of.hpp"

namespace tric::test {
namespace {

PlayerView example_view(Seat seat, int steps) {
  return view_of(read_record(example_round).history.at(steps), seat, 5);
}

}  // namespace

TEST_CASE("the table has the keys of show --json") {
  CHECK(table_to_json(read_record(example_position), 2) ==
        R"({"step":2,"steps":2,"round":1,"rounds":18,"rules":[],"quotas":[8,5,3],"phase":"play",)"
        R"("turn":"east",)"
        R"("dealer":"east","caller":"south","contract":"hearts",)"
        R"("hands":{"south":["2S","AH"],"west":["3D"],"east":["9H","4D"]},"kitty":[],)"
        R"("discards":[],"trick":["KS"],"taken":{"south":7,"west":4,"east":3},)"
        R"("quota":{"south":8,"west":5,"east":3},"totals":{"south":0,"west":0,"east":0},)"
        R"("legal":["play 9H"],"illegal":{"4D":"must-trump"},"winners":[],)"
        R"("players":{"south":{"kind":"","name":""},"west":{"kind":"","name":""},)"
        R"("east":{"kind":"","name":""}}})");
}

TEST_CASE("a view shows an exchange's cards only to those who took part") {
  CHECK(view_to_json(example_view(Seat::west, 4))
            .find(R"("exchanges":[{"from":"south","to":"west","gave":"2H","got":"KH"},)"
                  R"({"from":"south","to":"west","gave":"4S"}])") != std::string::npos);
  CHECK(view_to_json(example_view(Seat::east, 4))
            .find(R"("exchanges":[{"from":"south","to":"west"},{"from":"south","to":"west"}])") !=
        std::string::npos);
}

TEST_CASE("every view of a match or a position reads back equal") {
  for (unsigned seed = 0; seed < 64; ++seed) {
    const History whole = random_history(seed, seed == 0 ? 18 : 3,
                                         RuleSet{HouseRules::from_bits(seed), standard_quotas});
    History position =
        read_record(write_position(whole.at(3 + static_cast<int>(seed) % 48))).history;
    Rng rng(seed);
    while (position.end().turn()) position.append(random_step(position.end(), rng));
    for (const History* history : {&whole, &std::as_const(position)}) {
      Match match(history->setup());
      for (int count = 0; count <= history->length(); ++count) {
        if (count > 0) match.apply(history->step(count - 1));
        for (const Seat seat : all_seats) {
          if (match.phase() == Phase::play && rng.below(8) != 0) continue;
          const PlayerView view = view_of(match, seat);
          const std::string json = view_to_json(view);
          CAPTURE(json);
          REQUIRE(view_from_json(json) == view);
        }
      }
    }
  }
}

TEST_CASE("a bad view is refused with the key at fault") {
  const std::string good = view_to_json(example_view(Seat::west, 8));
  const std::vector<std::array<std::string, 3>> slips{
      {R"("seat":"west",)", "", R"("seat" is missing)"},
      {R"("seat":"west")", R"("seat":1)", R"("seat" is wrong: it must be a value such as "west")"},
      {R"("phase":"play")", R"("phase":"paly")", R"("phase" is wrong: did you mean "play"?)"},
      {R"("rounds":3)", R"("rounds":4)", R"("rounds" does not fit)"},
      {R"("round":2)", R"("round":2.5)", R"("round" is wrong)"},
      {"[8,5,3]", "[8,5]", R"("quotas" is wrong: it must be a value such as [8, 5, 3])"},
      {"[8,5,3]", "[8,5,4]", R"("quotas" is wrong: the quotas must add up to 16)"},
      {R"("overtrump")", R"("no-exchange","exchange-first")",
       R"("rules" is wrong: exchange-first)"},
      {R"("dealer":"east")", R"("dealer":"west")", R"("dealer" does not fit)"},
      {R"("contract":"spades")", R"("contract":null)", R"("contract" does not fit)"},
      {R"("hand":["TS",)", R"("hand":[)", R"("hand" does not fit)"},
      {R"("hand":["TS",)", R"("hand":["7S",)", R"("hand" is wrong: 7S is written twice)"},
      {R"("plays":["AS"])", R"("plays":["TS"])", R"("plays" does not fit)"},
      {R"("got":"KH")", R"("got":"JH")", R"("exchanges" does not fit)"},
      {R"("taken":{"south":0)", R"("taken":{"south":1)", R"("taken" does not fit)"},
      {R"("play TS")", R"("play JH")", R"("legal" does not fit)"},
      {R"("cards":["AS"])", R"("cards":["KS"])", R"("tricks" is wrong: they are not)"},
      {R"("cards":["AS"])", R"("cards":["AS"],"winner":"south")", R"("tricks" is wrong: they)"},
      {R"([{"leader":"south")", R"([{"leader":"east")", R"("tricks" is wrong: they are not)"},
      {R"("tricks":[)", R"("tricks":[],"was":[)", R"("tricks" is wrong: they are not)"},
      {R"("tricks":[)", R"("tricks":3,"was":[)", R"("tricks" is wrong: it must be)"},
      {good, "[]", R"("[]" is not a JSON object)"},
      {good, "{", R"("{" is not valid JSON)"},
      {good, std::string(100'000, '['), "the JSON is nested more than 64 deep"},
      {good, good + std::string(max_message_bytes, ' '), "this line is too long"}};
  for (const auto& slip : slips) {
    const std::string json = replaced(good, slip[0], slip[1]);
    CHECK(refusal_of([&] { view_from_json(json); }).substr(0, slip[2].size()) == slip[2]);
  }
}

TEST_CASE("a reply is read with its values, best first") {
  const PlayerView view = example_view(Seat::west, 8);
  const Decision decision = reply_from_json(
      R"({"move": "Play 2♠", "why": "{0} \u001b", "values": {"play TS": -1, "play 2S": 0.25}, "x": 1})",
      view);
  CHECK(decision.move == parse_move("play 2S"));
  CHECK(decision.seed == 5);
  CHECK(reply_to_json(decision) ==
        R"({"move":"play 2S","why":"{0} �","values":{"play 2S":0.25,"play TS":-1.0}})");

  const auto fault = [&](const char* json) {
    return refusal_of([&] { reply_from_json(json, view); });
  };
  CHECK(fault(R"({"move": "play AD"})") ==
        R"("play AD" is not legal; the legal moves are: play TS, play 7S, play 4S, play 2S)");
  CHECK(fault("{}") == R"("move" is missing)");
  CHECK(fault(R"({"move": "play 2S", "why": 3})").starts_with(R"("why" is wrong)"));
  CHECK(
      fault(R"({"move": "play 2S", "values": {"play 2S": 1e300}})").starts_with(R"("values" is)"));
}

TEST_CASE("a view without quotas has the standard ones") {
  const PlayerView view = example_view(Seat::west, 8);
  const std::string json = view_to_json(view);
  REQUIRE(json.find(R"("quotas":[8,5,3],)") != std::string::npos);
  CHECK(view_from_json(replaced(json, R"("quotas":[8,5,3],)", "")) == view);
}

TEST_CASE("a reply may carry an idea and ranges, and is never refused for them") {
  const auto again = [](const char* json) {
    return reply_to_json(reply_from_json(json, example_view(Seat::west, 8)));
  };
  const char* whole =
      R"({"move":"play 2S","idea":"lose-cheaply","values":{"play 2S":1.0},"ranges":{"play 2S":0.25}})";
  CHECK(again(whole) == whole);
  CHECK(again(R"({"move":"play 2S","idea":"mine","ranges":3})") == R"({"move":"play 2S"})");
  CHECK(again(R"({"move":"play 2S","idea":[],"values":{"play 2S":1},"ranges":{"play 2S":-1}})") ==
        R"({"move":"play 2S","values":{"play 2S":1.0}})");
}

TEST_CASE("a view has its tricks, and may be read without them") {
  const PlayerView view = view_of(random_history(3, 3).at(20), Seat::west);
  Json json = Json::parse(view_to_json(view));
  REQUIRE(json["tricks"].size() == (view.plays.size() + 2) / 3);
  Json plays = Json::array();
  Json leader = json["leader"];
  for (const Json& trick : json["tricks"]) {
    CHECK(trick["leader"] == leader);
    CHECK(trick.contains("winner") == (trick["cards"].size() == 3));
    leader = trick.value("winner", Json());
    plays.insert(plays.end(), trick["cards"].begin(), trick["cards"].end());
  }
  CHECK(plays == json["plays"]);
  json["tricks"][0]["winner"] = keyword(left_of(view.tricks()[1].leader));
  CHECK_THROWS_AS(view_from_json(json.dump()), Error);
  json.erase("tricks");
  CHECK(view_from_json(json.dump()) == view);
}

TEST_CASE("a reply's beliefs, columns and line are read, written and packed") {
  const PlayerView view = example_view(Seat::west, 8);
  const Decision decision = reply_from_json(
      R"({"move": "play 2S", "beliefs": {"k♠": {"East": 1.0000000002, "kitty": 0}, "QS": null},)"
      R"( "x": {"y": 1}, "columns": {"z": {"play 2S": 1e-7, "play TS": null},)"
      R"( "a\n": {"play 7S": "{0} %s", "play 4S": true}}, "line": ["play 2S", "play 10h"]})",
      view);
  CHECK(reply_to_json(decision) ==
        R"({"move":"play 2S","beliefs":{"KS":{"east":1.0}},"columns":{"z":{"play 2S":1e-07},)"
        R"("a�":{"play 4S":"true","play 7S":"{0} %s"}},"line":["play 2S","play TH"]})");
  CHECK(unpack_decision(pack(decision)) == decision);
}

TEST_CASE("beliefs, columns or a line that can't be used are left out, with the cause") {
  Json many;
  for (int column = 0; column < 9; ++column) many[std::to_string(column)] = Json::object();
  const std::vector<std::array<std::string, 3>> slips{
      {"beliefs", "3", "it must be a value such as"},
      {"beliefs", R"({"KS": {"east": 75}})", R"("KS" is wrong: a chance is a number from 0 to 1)"},
      {"beliefs", R"({"KS": {"east": "1"}})", R"("KS" is wrong: a chance is)"},
      {"beliefs", R"({"KS": {"north": 1}})", "north"},
      {"beliefs", R"({"KS": {}, "ks": {}})", "KS is written twice"},
      {"beliefs", R"({"1S": {}})", "1S"},
      {"columns", R"({"n": {"play AD": 1}})", R"("n" is wrong: "play AD" is not legal)"},
      {"columns", R"({"n": {"play 2S": [1]}})", R"("n" is wrong: it must be)"},
      {"columns", many.dump(), "the limit is 8 columns"},
      {"line", "412", "it must be a value such as"},
      {"line", R"(["play TS"])", "it must begin with the reply's own move"},
      {"line", Json(std::vector<std::string>(101, "play 2S")).dump(), "the limit is 100 moves"}};
  for (const auto& slip : slips) {
    const Decision decision = reply_from_json(
        R"({"move": "play 2S", ")" + slip[0] + "\": " + slip[1] + '}', example_view(Seat::west, 8));
    const std::string fault = Voice()(decision.left_out);
    CAPTURE(fault);
    CHECK(fault.starts_with("The reply's \"" + slip[0] + "\" is left out: "));
    CHECK(fault.find(slip[2]) != std::string::npos);
    CHECK(decision.beliefs.size() + decision.columns.size() + decision.line.size() == 0);
    CHECK(unpack_decision(pack(decision)) == decision);
  }
}

TEST_CASE("JSON holds no control character") {
  CHECK(dumped("\"\x1B\x7F\u009B\u2028ŵ\xFF") == R"("\"\u001b\u007f\u009b\u2028ŵ�")");
}

TEST_CASE("a packed decision comes back, and damage is refused") {
  const Text why = make_text(
      "{0}", "{0} {1}",
      {2, Signed{-1}, Points{0.5}, Decimal{1.25}, Percent{0.5}, parse_card("AC"), CardSet::pack(),
       Seat::east, Suit::clubs, Contract::no_tricks, "\"%s\"", verbatim("nested"), Text{}});
  CHECK(unpack_text(pack(why)) == why);
  const Decision decision{
      .move = parse_move("give 2H west"),
      .why = why,
      .idea = Idea::draw_trumps,
      .candidates = {{parse_move("give 2H west"), 1.5, 0.25, std::nullopt, 0.75, 9, why},
                     {parse_move("stop")}},
      .player = "expert:ms=5",
      .seed = UINT64_MAX,
      .effort = 12,
      .deals = 300,
      .log = "log\n"};
  CHECK(unpack_decision(pack(decision)) == decision);
  for (const char* damaged : {"", "3", "[3]", R"(["{0}",{"s":3}])", R"(["{0}",{"c":15}])",
                              R"(["{0}",{"z":1}])", R"(["{0}",1e300])", R"([["one"]])"}) {
    CHECK_THROWS_AS(unpack_text(damaged), Error);
    CHECK_THROWS_AS(unpack_decision(damaged), Error);
  }
}

}  // namespace tric::test
