#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/fit/labels.hpp"
#include "engine/ideas/precept.hpp"

namespace tric::ai {

struct Proposal {
  Precept precept;
  std::size_t place = 0;  // how many of the list come before it
  double reliability = 0;
  double gain = 0;  // points a round, with a little for each of the novice's mistakes explained
};

// Looks for the precept that would add most to a list, somewhere in it, and is reliable by itself.
// It climbs from random ones, a condition at a time. None if nothing is worth its conditions.
// The list must be of one occasion, and only the labels of that occasion count.
std::optional<Proposal> propose_precept(Occasion occasion, const std::vector<Precept>& list,
                                        const std::vector<Label>& labels, std::uint64_t seed);

// "avoid trump>=1 length<=2", "choose wins>=1, least lower".
std::string to_string(const Precept& precept);

}  // namespace tric::ai
