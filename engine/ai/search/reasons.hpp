#pragma once

#include "engine/ai/search/choice.hpp"
#include "engine/ideas/explanation.hpp"

namespace tric::ai {

// Why `best` is ahead of `other`, from the deals on which the race tried both.
Explanation reason_between(const Race& race, const Runner& best, const Runner& other);

// What decided the choice. Its points are set against a runner that would be an error, if any
// would.
Explanation reason_for(const Race& race, const Choice& choice);

}  // namespace tric::ai
