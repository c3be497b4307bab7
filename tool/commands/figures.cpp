#include "tool/commands/figures.hpp"

#include <algorithm>
#include <array>
#include <cstdio>

#include "engine/ideas/loss.hpp"

namespace tric {

std::string figure(const Voice& voice, double value, bool with_plus) {
  std::array<char, 32> digits{};
  std::snprintf(digits.data(), digits.size(), with_plus ? "%+.2f" : "%.2f", value);
  if (voice.catalog != nullptr) {
    std::replace(digits.begin(), digits.end(), '.', voice.catalog->decimal_mark());
  }
  return digits.data();
}

std::string loss_figure(const Voice& voice, double loss) {
  return figure(voice, rounded_loss(loss, 2));
}

}  // namespace tric
