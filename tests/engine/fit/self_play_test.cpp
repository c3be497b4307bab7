#include "engine/fit/self_play.hpp"

#include <doctest/doctest.h>

namespace tric::test {

TEST_CASE("the fit practises under every house rule, and only in games that can be played") {
  Rng rng(1);
  unsigned met = 0;
  for (int round = 0; round < 600; ++round) {
    const RuleSet rules = ai::practice_rules(rng);
    CHECK(problems(rules).empty());
    CHECK((ai::random_open_contracts(rng, rules).bits() & ~open_contracts({}, rules).bits()) == 0);
    met |= rules.house.bits();
  }
  for (const HouseRule rule : all_house_rules) CHECK(HouseRules::from_bits(met).contains(rule));
}

}  // namespace tric::test
