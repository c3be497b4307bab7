#include <doctest/doctest.h>

#include <algorithm>
#include <limits>
#include <set>

#include "engine/rules/games.hpp"
#include "engine/rules/scoring.hpp"
#include "engine/text/voice.hpp"

namespace tric::test {
namespace {

std::string objection(const RuleSet& rules, int rounds = 3) {
  const std::vector<Text> found = problems(rules, rounds);
  return found.empty() ? "" : Voice{}(found.front());
}

}  // namespace

TEST_CASE("quotas add up to 16, are at least 1, and never rise") {
  int sound = 0;
  for (int caller = -1; caller <= 17; ++caller) {
    for (int third = -1; third <= 17; ++third) {
      sound += static_cast<int>(problems(Quotas{caller, third, 16 - caller - third}).empty());
    }
  }
  CHECK(sound == 21);  // the partitions of 16 into three parts
  CHECK(objection({{}, {9, 5, 3}}) == "the quotas must add up to 16, but 9 5 3 add up to 17");
  CHECK(objection({{}, {11, 5, 0}}) == "each quota must be at least 1, not 0");
  CHECK(objection({{}, {3, 5, 8}}) ==
        "the quotas start with the caller's and may not rise: 8 5 3, not 3 5 8");
  constexpr int huge = std::numeric_limits<int>::max();
  CHECK(objection({{}, {huge, huge, 18}}).starts_with("the quotas must add up to 16"));
}

TEST_CASE("the limits in No tricks are the quotas reversed") {
  const RuleSet rules = rules_of(Game::nine_five_two);
  CHECK(quota(Role::caller, Contract::hearts, rules) == 9);
  CHECK(quota(Role::caller, Contract::no_tricks, rules) == 2);
  CHECK(quota(Role::third, Contract::no_tricks, rules) == 5);
  CHECK(points(10, Role::dealer, Contract::no_tricks, rules) == -1);
  CHECK(most_points(rules) == 14);
}

TEST_CASE("a match lasts no longer than its contracts, and rules that clash are refused") {
  using enum HouseRule;
  CHECK(allowed_lengths({}) == std::vector{3, 6, 9, 12, 15, 18});
  CHECK(allowed_lengths({suits_only}) == std::vector{3, 6, 9, 12});
  CHECK(allowed_lengths({suits_only, repeat_contracts}).back() == 60);
  for (const RuleSet& rules : {RuleSet(), RuleSet{suits_only}, RuleSet{repeat_contracts}}) {
    for (int rounds = -3; rounds <= 66; ++rounds) {
      CHECK(objection(rules, rounds).empty() ==
            (std::ranges::count(allowed_lengths(rules), rounds) == 1));
    }
  }
  CHECK(objection({}, 21) ==
        "the contracts run out after 18 rounds: a match of 21 needs repeat-contracts");
  CHECK(objection({suits_only}, 15).starts_with("with suits-only the contracts run out after 12"));
  CHECK(objection({exchange_first, no_exchange})
            .starts_with("exchange-first and no-exchange can't go together"));
}

TEST_CASE("a game is known by its exact rules and quotas") {
  std::set<std::string_view> keywords;
  for (const Game game : all_games) {
    keywords.insert(keyword(game));
    CHECK(problems(rules_of(game), 18).empty());
    CHECK(game_of(rules_of(game)) == game);
  }
  CHECK(keywords.size() == all_games.size());
  CHECK(game_of({}) == Game::standard);
  RuleSet rules = rules_of(Game::sergeant_major);
  CHECK(rules.house.size() == 9);
  rules.house.remove(HouseRule::twelve_wins);
  CHECK(!game_of(rules));
  rules.quotas = {9, 5, 2};
  CHECK(Voice{}(label(rules)) == "Nine-five-two");
  CHECK(Voice{}(label(RuleSet({HouseRule::overtrump}, {6, 5, 5}))) == "Overtrump, Quotas 6 5 5");
}

}  // namespace tric::test
