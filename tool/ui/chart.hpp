#pragma once

#include <string>
#include <vector>

#include "tool/ui/paint.hpp"

namespace tric::ui {

struct Series {
  std::string name;  // written at the line's end, so that no key is needed
  Colour colour;
  std::vector<double> values;  // evenly spaced
};

struct Extent {
  double low = 0;
  double high = 0.5;

  void include(const std::vector<Series>& lines);
};

// Lines over a scale that includes `least`. The two captions go under the ends.
void line_chart(Rect rect, const std::vector<Series>& lines, const Words& first, const Words& last,
                Extent least = {});
// A bar from zero to `value`, on a scale from `low` to `high`: green above zero, red below.
void signed_bar(Rect rect, double value, double low, double high);
float position_in(Rect rect, double value, double low, double high);

}  // namespace tric::ui
