#include "tests/support/random_rules.hpp"

#include "engine/cards/rng.hpp"

namespace tric::test {

RuleSet random_rules(std::uint64_t seed) {
  Rng rng(mix_seed(seed, all_house_rules.size()));
  const bool other_quotas = rng.below(2) == 0;
  for (;;) {
    RuleSet rules = {
        HouseRules::from_bits(static_cast<unsigned>(rng.below(1 << all_house_rules.size()))),
        standard_quotas};
    if (other_quotas) {
      rules.quotas = {rng.below(hand_size), rng.below(hand_size), 0};
      rules.quotas[2] = hand_size - rules.quotas[0] - rules.quotas[1];
    }
    if (problems(rules).empty()) return rules;
  }
}

}  // namespace tric::test
