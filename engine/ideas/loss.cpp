#include "engine/ideas/loss.hpp"

#include <algorithm>
#include <cmath>

namespace tric {

double rounded_loss(double loss, int decimals) {
  const double scale = std::pow(10, decimals);
  const double units = std::round(loss * scale);
  const bool crosses = std::ranges::any_of(
      verdict_lines, [&](double line) { return loss < line && units / scale >= line; });
  return (crosses ? units - 1 : units) / scale;
}

}  // namespace tric
