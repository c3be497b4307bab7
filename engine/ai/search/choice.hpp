#pragma once

#include <cstdint>
#include <vector>

#include "engine/ai/search/race.hpp"

namespace tric::ai {

// What put the chosen move ahead of the next.
enum class Ground : std::uint8_t {
  points,
  experience,  // the deals can't tell them apart, and the policy prefers it
  habit,       // they tie, and it is the one that a person would play
  match,       // it is not the best on points, but wins the match more often
};

struct Choice {
  std::vector<const Runner*> order;  // the chosen one, and then the rest by their values
  Ground ground = Ground::points;
  const Runner* top = nullptr;  // the one that is judged to score most
};

Choice choice_of(const Race& race);
std::vector<Candidate> candidates_of(const Race& race, const Choice& choice);

}  // namespace tric::ai
