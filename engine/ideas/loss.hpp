#pragma once

#include <array>

#include "engine/text/text.hpp"

namespace tric {

// The losses, in expected points, at which an inaccuracy, a mistake and a blunder begin.
inline constexpr std::array verdict_lines{0.2, 0.5, 1.0};

// Whether a loss reaches the first of them, and is larger than the half-width of its 95% range.
constexpr bool is_error(double loss, double margin) {
  return loss >= verdict_lines.front() && loss > margin;
}

// A loss to so many decimals, but never rounded up across one of those lines: 0.97 is 0.9.
double rounded_loss(double loss, int decimals);
// The same to one decimal, for a sentence.
inline Decimal shown_loss(double loss) { return {rounded_loss(loss, 1)}; }

}  // namespace tric
