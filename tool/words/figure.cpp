#include "tool/words/figure.hpp"

#include <algorithm>
#include <array>
#include <cstdio>

namespace tric {

std::string figure(const Voice& voice, double value, bool with_plus) {
  std::array<char, 32> digits{};
  std::snprintf(digits.data(), digits.size(), with_plus ? "%+.2f" : "%.2f", value);
  if (voice.catalog != nullptr) {
    std::replace(digits.begin(), digits.end(), '.', voice.catalog->decimal_mark());
  }
  return voice.symbols && digits[0] == '-' ? "−" + std::string(digits.data() + 1) : digits.data();
}

}  // namespace tric
