#include <doctest/doctest.h>

#include <nlohmann/json.hpp>
#include <regex>
#include <string>

#include "engine/game/player_view.hpp"
#include "engine/notation/json_forms.hpp"
#include "engine/notation/record_writer.hpp"
#include "engine/study/puzzle.hpp"
#include "tests/engine/notation/reading.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/random_match.hpp"
#include "tests/support/random_rules.hpp"

namespace tric::test {
namespace {

std::string without_lines(const std::string& record, const std::string& starts) {
  return std::regex_replace(record, std::regex("\n(" + starts + ")[^\n]*"), "");
}

std::string real_table_sample() { return file_contents(source_dir() / "samples/real-table.358"); }

}  // namespace

TEST_CASE("hands and discards that are left out follow from the play") {
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    const History truth = random_history(seed, 3, seed < 10 ? RuleSet() : random_rules(seed));
    const std::string whole = write_record({.history = truth});
    CAPTURE(whole);
    CHECK(read_record(without_lines(whole, "discard")).history == truth);
    const Record record = read_record(without_lines(whole, "hand|discard"));
    CHECK(read_record(write_record(record)) == record);
    REQUIRE(record.history.length() == truth.length());
    for (int count = 1; count <= truth.length(); count += 3) {
      const PartRound round = record.history.at(count).round();
      const Round real = truth.at(count).whole_round();
      for (const Seat seat : all_seats) {
        CHECK(real.hand(seat).contains(round.known_hand(seat).cards));
        CHECK(round.known_hand(seat).size() == real.hand(seat).size());
        if (real.phase() == Phase::play) {
          CHECK(round.known_hand(seat).cards == real.hand(seat));
        }
      }
    }
  }
}

TEST_CASE("the sample from a real table gives the hands of the match that it was noted from") {
  const History told = read_record(real_table_sample()).history;
  const History truth =
      read_record(file_contents(source_dir() / "samples/short-match.358")).history;
  for (const int count : {1, 52}) {
    CHECK(told.at(count).round().deal().hands == truth.at(count).round().deal().hands);
  }
  CHECK(part_view(told.at(1), Seat::south).whole());
  CHECK_THROWS_AS(view_of(told.at(52), Seat::west), Error);
}

TEST_CASE("a partly known round gives a round, open hands or a view only where it can") {
  const History told = read_record(real_table_sample()).history;
  CHECK(told.at(1).whole_round().hand(Seat::west).size() == hand_size);

  const std::string start =
      "dealer east\nhand south AKQ2.AKQ2.AKQ2.AKQ2\nhand west ?\nhand east ?\n";
  const Match at_call = read_record(start).history.end();
  CHECK(!at_call.round().whole());
  CHECK(!at_call.round().open_play());
  CHECK_THROWS_AS(at_call.whole_round(), Error);
  CHECK(at_call.round().known_hand(Seat::west).unknown == hand_size);
  CHECK(part_view(at_call, Seat::south).unknown_hand == first_seen);
  CHECK_THROWS_AS(view_of(at_call, Seat::south), Error);
  CHECK(refusal_of([&] { read_puzzles(start + "note best contract clubs", "f"); }) ==
        "f:1: this decision rests on cards that south saw and nobody entered");

  const std::string called = start + "kitty 3C 4C 5C 6C\ncontract clubs\n";
  const Match at_discard = read_record(called).history.end();
  CHECK(view_of(at_discard, Seat::south).hand.size() == hand_size + kitty_size);
  CHECK(!part_view(at_discard, Seat::west).whole());
}

TEST_CASE("a card that nobody saw is null in JSON") {
  const std::string record =
      "round 2\ndealer east\nbalance south 1 west -1 east 0\n"
      "hand south ?\nhand west ?\nhand east ?\ncontract clubs\ngive ? west\n";
  const Match match = read_record(record).history.end();
  const auto table = nlohmann::json::parse(table_to_json(read_record(record), match.steps()));
  CHECK(table.at("hands").at("west") == nlohmann::json(std::vector<std::nullptr_t>(16)));
  CHECK(table.at("kitty").dump() == "[null,null,null,null]");
  CHECK(nlohmann::json::parse(view_to_json(part_view(match, Seat::west))).at("exchanges").dump() ==
        R"([{"from":"south","gave":null,"got":null,"to":"west"}])");
}

TEST_CASE("a record with hands left out is refused where its play is impossible") {
  check_slips(real_table_sample(),
              {{"play AC QD 8H", "", "f:9: the line \"hand west\" is missing"},
               {"play 4C QC 2C", "play 4C QC 8D", "f:24: west played the 8D in trick 6"},
               {"play 8S 7D QS", "play 8S JS QS", "f:20: east had no spades in trick 5"},
               {"play 9C 5C 8C", "play 9C 5C 8H", "f:23: east must still hold clubs"},
               {"play 6H KH 4H", "play 6H ? 4H", "f:14: this card must be named"}});
}

TEST_CASE("one deduction at the end refuses just what a deduction from each card does") {
  int refused = 0;
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    CAPTURE(seed);
    Rng rng(seed);
    const History truth = random_history(seed, 3, seed < 20 ? RuleSet() : random_rules(seed));
    std::vector<Step> steps = truth.path();
    for (Step& step : steps) {
      if (std::holds_alternative<Deal>(step)) step = unseen_deal();
    }
    // Two late cards change places, and the last round may stop early.
    steps.resize(steps.size() - static_cast<std::size_t>(rng.below(2) * rng.below(20)));
    std::swap(steps.end()[-1 - rng.below(20)], steps.end()[-1 - rng.below(20)]);
    const auto told = [&](Deduce deduce) -> std::optional<History> {
      History history(truth.setup());
      try {
        for (const Step& step : steps) history.append(step, main_line, deduce);
        history.confirm(main_line);
      } catch (const Error&) {
        return std::nullopt;
      }
      CHECK(history.end() == history.at(history.length()));
      return history;
    };
    const std::optional<History> careful = told(Deduce::yes);
    CHECK(told(Deduce::no) == careful);
    refused += careful ? 0 : 1;
  }
  CHECK(refused > 10);
  CHECK(refused < 50);
}

TEST_CASE("a round that stops early is refused at the card that is impossible") {
  const std::string start =
      "dealer east\nhand south ?\nhand west ?\nhand east ?\ncontract notrump\ndiscard ?\n"
      "play AS 2H 3S\nplay KS 3H 4S\nplay QS 4H 5S\n";
  CHECK(read_record(start).history.length() == 12);
  check_slips(start, {{"KS 3H", "KS 2S", "f:8: west had no spades in trick 1"},
                      {"KS 3H 4S\nplay", "KS 2S 4S\npaly", "f:8: west had no spades in trick 1"}});
}

TEST_CASE("a card that no one fact rules out is named, with its seat") {
  const std::string record =
      "rounds 3\nrule gift-counts\nrule trump-returns-highest\nround 1\n"
      "dealer east\ncontract notricks\nplay 9H 6H 7H\nplay 2H 4H TH\n"
      "play 2S 6S 3S\nplay TC 8C JC\nplay 5S 4S KS\nplay 4C AC 7C\n"
      "play 8D TD 9D\nplay 2C 6C 6D\nplay 5D 4D 7D\nplay 8S TS JS\n"
      "play JD 7S AD\nplay QS 9S KC\nplay JH 2D QH\nplay 3C AH 3D\n"
      "play 8H KH QD\nplay KD AS 5H\nround 2\ndealer south\n"
      "contract spades\ngive 3S west\ngive 8C south\ngive 9H south\n"
      "give KC south\nplay 9S 7S JS\nplay 2H AH QH\nplay JD QD 2S\n"
      "play KH 3H 9H\n";
  CHECK(reading_fault(record).starts_with("f:33: south, KH: no deal fits"));
}

}  // namespace tric::test
