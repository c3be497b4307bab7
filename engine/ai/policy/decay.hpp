#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

namespace tric::ai {

inline constexpr int decay_steps = 32;

inline constexpr auto decay_table = [] {
  std::array<double, 16 * decay_steps> table{1};
  for (std::size_t index = 1; index < table.size(); ++index) {
    table[index] = table[index - 1] * 0.9692332344763441;
  }
  return table;
}();

// exp(-steps / decay_steps). The library's exp may differ in the last bit between machines.
constexpr double decay(int steps) {
  return decay_table[std::min(static_cast<std::size_t>(steps), decay_table.size() - 1)];
}

}  // namespace tric::ai
