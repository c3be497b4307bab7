#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "storage/agendas.hpp"

// Counting drills in a learner's log, where each answer is an attempt.
namespace tric {

// All that is needed to make a drill again.
struct DrillName {
  int stage = 1;
  std::uint64_t seed = 0;

  static std::optional<DrillName> parse(std::string_view text);
  std::string text() const;  // "2/77"
  std::string key(std::size_t question) const;
};

bool is_drill_answer(const Attempt& attempt);
// Whether the first answer to that question was right. None if there has been none.
std::optional<bool> drill_answer(std::span<const Attempt> log, const DrillName& name,
                                 std::size_t question);
Score drill_score(std::span<const Attempt> log, const DrillName& name);
// A drill without a miss leads to the next stage, and one with more than two to the stage before.
int drill_stage(std::span<const Attempt> log);

}  // namespace tric
