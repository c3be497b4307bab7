#include "tool/panels/level_panel.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "tool/ui/frame.hpp"
#include "tool/ui/paint.hpp"
#include "tool/ui/tree.hpp"

namespace tric {

using namespace ui;

namespace {

constexpr int rung_count = static_cast<int>(ladder.size());

std::array<Text, ladder.size()> rung_names() {
  return {msg("Random"), msg("Novice"), msg("Pupil"), msg("Club player"), msg("Expert")};
}

// From 0 to 1. The players are evenly spaced, or the best three would lie on top of each other.
float way_along(double points) {
  return static_cast<float>(std::clamp((rungs_climbed(points) + 0.5) / rung_count, 0.0, 1.0));
}

Text level_figures(const Level& level) {
  return joined({verbatim(Points{level.points}), verbatim(Decimal{level.range})}, " ± ");
}

void draw_level_scale(Rect rect, const Level& level) {
  const Group picture(NodeRole::picture, rect, in_words(level));
  const Rect track = rect.cut_top(18, 2);
  const auto x_of = [&](double points) { return track.x + track.w * way_along(points); };
  const float middle = track.centre().y;
  fill({track.x, middle - 1, track.w, 2}, colour::faint);
  const float low = x_of(level.points - level.range);
  fill({low, middle - 5, x_of(level.points + level.range) - low, 10}, colour::accent.faded(0.35F),
       5);
  int rung = 0;
  for (const Text& name : rung_names()) {
    Rect column = rect.column(rung++, rung_count);
    fill({column.centre().x - 1, middle - 6, 2, 12}, colour::muted);
    paragraph(column, name, {Font::small, colour::muted, Align::centre});
  }
  disc({std::clamp(x_of(level.points), track.x + 7, track.right() - 7), middle}, 7, colour::accent);
}

void draw_level_history(Rect rect, std::span<const LevelPoint> history) {
  const Group picture(
      NodeRole::picture, rect,
      msg("From {0} on {1} to {2} on {3}", Points{history.front().level.points},
          history.front().date, Points{history.back().level.points}, history.back().date));
  float names = 0;
  for (const Text& name : rung_names()) names = std::max(names, width_of(name, Font::small));
  const Rect margin = rect.cut_left(names, 8);
  const Rect dates = rect.cut_bottom(16, 2);
  text(dates, history.front().date, {Font::small, colour::muted});
  if (history.back().date != history.front().date)
    text(dates, history.back().date, {Font::small, colour::muted, Align::right});
  const auto y_of = [&](double points) { return rect.bottom() - rect.h * way_along(points); };
  std::size_t rung = 0;
  for (const Text& name : rung_names()) {
    const float y = y_of(ladder[rung++].points);
    fill({rect.x, y, rect.w, 1}, colour::faint);
    text({margin.x, y - 8, margin.w, 16}, name, {Font::small, colour::muted, Align::right});
  }
  std::vector<Point> points;
  for (const LevelPoint& point : history) {
    const Rect slot =
        rect.column(static_cast<int>(points.size()), static_cast<int>(history.size()));
    const float top = y_of(point.level.points + point.level.range);
    fill({slot.x, top, slot.w, y_of(point.level.points - point.level.range) - top},
         colour::accent.faded(0.18F));
    points.push_back({slot.centre().x, y_of(point.level.points)});
    if (hovering(slot))
      tooltip(slot, joined({verbatim(point.date), level_figures(point.level)}, " · "));
  }
  polyline(points, colour::accent, 2);
  disc(points.back(), 5, colour::accent);
}

}  // namespace

void draw_level(Flow& flow, const std::optional<Level>& level,
                std::span<const LevelPoint> history) {
  if (!level) {
    return flow.text(msg("Your level will show here once you have played a round by yourself."),
                     {Font::body, colour::muted});
  }
  const bool vague = level->rounds < 9;
  flow.text(vague ? msg("A first guess at the level: {0}", in_words(*level))
                  : msg("Level: {0}", in_words(*level)),
            {Font::bold});
  if (history.size() < 2) {
    const float names =
        paragraph_height(flow.width() / rung_count, msg("Club player"), Font::small);
    flow.canvas({21 + names}, [&](Rect rect) { draw_level_scale(rect, *level); });
  } else {
    flow.canvas({120, 150, 260}, [&](Rect rect) { draw_level_history(rect, history); });
  }
  flow.text(joined({msg("{0} points a round against two novices", level_figures(*level)),
                    msg_n("from the choices of {0} round", "from the choices of {0} rounds",
                          level->rounds)},
                   ", "),
            {Font::small, colour::muted});
}

}  // namespace tric
