#pragma once

#include <cstdint>

#include "engine/rules/rule_set.hpp"

namespace tric::test {

// Any rules that can go together: each house rule half the time, and as often other quotas.
RuleSet random_rules(std::uint64_t seed);

}  // namespace tric::test
