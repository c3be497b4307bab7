#include "engine/ai/policy/features.hpp"

namespace tric::ai {

const SqueezeTable squeeze_table = []() noexcept {
  SqueezeTable table{};
  for (unsigned mask = 1; mask < table.size(); ++mask) {
    for (unsigned bits = 0; bits < table.size(); ++bits) {
      const unsigned rest = table[mask >> 1U][bits >> 1U];
      table[mask][bits] =
          static_cast<std::uint8_t>((mask & 1U) != 0 ? rest << 1U | (bits & 1U) : rest);
    }
  }
  return table;
}();

}  // namespace tric::ai
