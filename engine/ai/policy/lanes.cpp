#include "engine/ai/policy/lanes.hpp"

#include <algorithm>
#include <atomic>

namespace tric::ai {
namespace {

std::atomic<std::size_t> lane_limit = SIZE_MAX;

std::size_t processors_lanes() {
#if defined(__x86_64__)
  __builtin_cpu_init();
  if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi2")) return width_of<Lanes8>;
  const bool wide = __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl");
  return wide ? width_of<Lanes32> : width_of<Lanes16>;
#else
  return width_of<Lanes8>;
#endif
}

}  // namespace

std::size_t lane_count() {
  static const std::size_t most = processors_lanes();
  return std::min(most, lane_limit.load(std::memory_order_relaxed));
}

void limit_lanes(std::size_t most) {
  lane_limit = std::bit_floor(std::max(most, width_of<Lanes8>));
}

}  // namespace tric::ai
