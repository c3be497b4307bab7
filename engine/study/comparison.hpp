#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/study/lab_draft.hpp"

namespace tric {

// A question about a moment of a match, whose answer the rules may change.
enum class Aspect : std::uint8_t { turn, legal, gifts, sight, score };
inline constexpr std::array all_aspects{Aspect::turn, Aspect::legal, Aspect::gifts, Aspect::sight,
                                        Aspect::score};
Text title(Aspect aspect);

// The answer, one fact a line, so that two can be compared line by line. With all cards open.
std::vector<Text> facts(const Match& match, Aspect aspect);

// What a draft comes to under one set of rules.
struct Outlook {
  RuleSet rules;
  std::optional<Match> match;  // at the moment compared; none if the draft can't be played
  Text obstacle;  // why it can't, or else the first move that is illegal and why; may be empty
};

// One draft under two sets of rules, at the last moment that both allow.
struct Comparison {
  Outlook before;
  Outlook now;    // under the draft's own rules
  int moves = 0;  // made before that moment
};
Comparison compare(const LabDraft& draft, const RuleSet& before);

}  // namespace tric
