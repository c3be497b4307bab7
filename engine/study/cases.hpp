#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "engine/game/history.hpp"

namespace tric {

// A step as a detector sees it.
struct Moment {
  const Match& match;  // after the step
  const Round& before;
  const Step& step;
};

// A kind of edge case that can be recognised in any match.
struct Detector {
  std::string_view name;  // as in a gallery record's "note case"
  bool (*fires)(const Moment& moment);
};

std::span<const Detector> all_detectors();
// Throws Error for an unknown name.
const Detector& detector_named(std::string_view name);

struct Occurrence {
  int step = 0;  // the step that makes the case, from 1: History::at(step) shows it
  int round = 0;
  Text what;  // that step's narration

  bool operator==(const Occurrence&) const = default;
};

// In the order of the steps.
std::vector<Occurrence> find_case(const Detector& detector, const History& history,
                                  LineId line = main_line);

}  // namespace tric
