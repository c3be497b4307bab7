#pragma once

#include <cstdint>

#include "engine/game/match.hpp"

namespace tric {

// A few rounds from the middle of a full match, for a learner who sits south. A short match would
// not do: there they call once, with all contracts open and none worth saving.
struct Slice {
  int rounds = 3;
  int number = 0;  // of those that the learner has had before

  bool operator==(const Slice&) const = default;
};

// Its past is that of a match between pupils, but the score starts level. South calls first, up
// in one slice and down in the next; slices too short to go round the table take each role in turn.
Setup setup_of(const Slice& slice, const RuleSet& rules, std::uint64_t seed);

}  // namespace tric
