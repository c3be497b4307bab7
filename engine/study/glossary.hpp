#pragma once

#include <vector>

#include "engine/rules/rule_set.hpp"

namespace tric {

struct GlossaryEntry {
  Text word;
  Text meaning;
};

// The words of the game as they are meant under `rules`, in the order in which a round meets them.
// Those for things that these rules lack are left out.
std::vector<GlossaryEntry> glossary(const RuleSet& rules);

}  // namespace tric
