#include "storage/hold.hpp"

#include <algorithm>
#include <chrono>
#include <random>

namespace tric {

std::string fresh_key() {
  std::random_device source;
  std::string key;
  for (int word = 0; word < 4; ++word) {
    for (std::uint32_t bits = source(), digit = 0; digit < 8; ++digit, bits >>= 4U) {
      key += "0123456789abcdef"[bits % 16];
    }
  }
  return key;
}

std::int64_t revision_after(std::int64_t revision) {
  using std::chrono::microseconds;
  const auto now = std::chrono::system_clock::now().time_since_epoch();
  return std::max<std::int64_t>(revision + 1, duration_cast<microseconds>(now).count());
}

}  // namespace tric
