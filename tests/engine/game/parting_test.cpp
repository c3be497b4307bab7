#include "engine/game/parting.hpp"

#include <doctest/doctest.h>

#include "engine/notation/record_reader.hpp"
#include "engine/notation/words.hpp"
#include "tests/support/random_match.hpp"

namespace tric {
namespace {

History ending_with(const std::string& plays) {
  return read_record(
             "position\ncontract notrump\nleader west\nhand south AH QH 2H\n"
             "hand west JH 3H 4H\nhand east 9H 5H 6H\nplay " +
             plays)
      .history;
}

TEST_CASE("plays of one deal part where their moves first differ, and again within each way") {
  const History first = ending_with("JH 9H QH AH");
  const History other_lead = ending_with("3H 9H AH");
  const History late = ending_with("JH 9H AH");
  const History unfinished = ending_with("JH");
  const History other_deal = test::random_history(1);
  const std::vector<Parting> expected{
      {Seat::west,
       {{parse_move("play JH"), {{0, 1}, {2, 1}, {3, 1}}}, {parse_move("play 3H"), {{1, 1}}}}},
      {Seat::south, {{parse_move("play QH"), {{0, 3}}}, {parse_move("play AH"), {{2, 3}}}}}};
  CHECK(partings(std::array{&first, &other_lead, &late, &unfinished, &other_deal}, 1) == expected);
  CHECK(partings(std::array{&first, &first}, 1).empty());
  CHECK(partings(std::array{&first, &late}, 2).empty());
}

TEST_CASE("a parting in a later round gives the steps of the whole match") {
  const History whole = test::random_history(2);
  const int at = whole.round_start(whole.length()) + 1;
  History other = whole.prefix(at);
  const std::vector<Move> calls = other.end().legal().list();
  other.append(Step(calls[0]) == whole.step(at) ? calls[1] : calls[0]);
  CHECK(partings(std::array<const History*, 2>{&whole, &other}, 2).empty());
  const std::vector<Parting> found = partings(std::array<const History*, 2>{&whole, &other}, 3);
  REQUIRE(found.size() == 1);
  CHECK(found[0].ways[1].plays == std::vector<Parting::Taker>{{1, at}});
}

}  // namespace
}  // namespace tric
