#include "tool/ui/chart.hpp"

#include <cmath>

#include "tool/ui/tree.hpp"

namespace tric::ui {
namespace {

// 1, 2 or 5 times a power of ten, for about four grid lines.
double grid_step(double span) {
  const double power = std::pow(10.0, std::floor(std::log10(span / 4)));
  for (const double factor : {1.0, 2.0, 5.0}) {
    if (span / (power * factor) <= 5) return power * factor;
  }
  return power * 10;
}

}  // namespace

float position_in(Rect rect, double value, double low, double high) {
  return rect.x + rect.w * static_cast<float>(std::clamp((value - low) / (high - low), 0.0, 1.0));
}

void signed_bar(Rect rect, double value, double low, double high) {
  const float zero = position_in(rect, 0, low, high);
  const float end = position_in(rect, value, low, high);
  fill({std::min(zero, end), rect.y, std::max(std::abs(end - zero), 1.0F), rect.h},
       value >= 0 ? colour::good : colour::bad, 2);
}

void Extent::include(const std::vector<Series>& lines) {
  for (const Series& series : lines) {
    for (const double value : series.values) {
      low = std::min(low, value);
      high = std::max(high, value);
    }
  }
}

void line_chart(Rect rect, const std::vector<Series>& lines, const Words& first, const Words& last,
                Extent least) {
  least.include(lines);
  const Group group(NodeRole::picture, rect, "");
  float names = 0;
  for (const Series& series : lines) {
    names = std::max(names, std::min(width_of(series.name, Font::small), 110.0F));
  }
  const double step = grid_step(least.high - least.low);
  const double low = std::floor(least.low / step) * step;
  const double high = std::ceil(least.high / step) * step;
  const Rect labels = rect.cut_left(32, 6);
  const Rect ends = rect.cut_right(names, 8);
  const Rect captions = rect.cut_bottom(16, 4);
  rect.cut_top(8);
  text(captions, first, {Font::small, colour::muted});
  text(captions, last, {Font::small, colour::muted, Align::right});
  const auto y_of = [&](double value) {
    return rect.bottom() - rect.h * static_cast<float>((value - low) / (high - low));
  };
  for (long i = std::lround(low / step); i <= std::lround(high / step); ++i) {
    const double value = static_cast<double>(i) * step;
    fill({rect.x, y_of(value), rect.w, 1}, i == 0 ? colour::faint : colour::raised);
    text({labels.x, y_of(value) - 8, labels.w, 16},
         step < 1 ? verbatim(Decimal{value}) : verbatim(Signed{static_cast<int>(value)}),
         {Font::small, colour::muted, Align::right});
  }

  std::vector<const Series*> from_top;
  for (const Series& series : lines) {
    if (!series.values.empty()) from_top.push_back(&series);
  }
  std::stable_sort(from_top.begin(), from_top.end(), [](const Series* a, const Series* b) {
    return a->values.back() > b->values.back();
  });
  float name_y = rect.y - 30;
  for (const Series* series : from_top) {
    const auto gaps = static_cast<float>(std::max<std::size_t>(series->values.size() - 1, 1));
    std::vector<Point> points;
    for (const double value : series->values) {
      points.push_back({rect.x + rect.w * static_cast<float>(points.size()) / gaps, y_of(value)});
    }
    polyline(points, series->colour, 2);
    disc(points.back(), 3, series->colour);
    name_y = std::max(name_y + 15, points.back().y - 8);
    text({ends.x, name_y, ends.w, 16}, series->name, {Font::small, series->colour});
  }
}

}  // namespace tric::ui
