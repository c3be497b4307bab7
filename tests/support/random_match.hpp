#pragma once

#include <cstdint>

#include "engine/game/history.hpp"

namespace tric::test {

// A deal if one is due, or else any legal move.
Step random_step(const Match& match, Rng& rng);
// A whole match of random moves.
History random_history(std::uint64_t seed, int rounds = 3, RuleSet rules = {});

}  // namespace tric::test
