#include "tool/features/table/folds.hpp"

#include <array>
#include <string>

#include "tool/ui/widgets.hpp"

namespace tric {

using namespace ui;

namespace {

std::string fold_keyword(Fold fold) {
  return std::array{"legal", "reasoning", "beliefs", "timeline"}.at(static_cast<std::size_t>(fold));
}

Text fold_title(Fold fold) {
  switch (fold) {
    case Fold::legal: return msg("Legal moves");
    case Fold::reasoning: return msg("Reasoning");
    case Fold::beliefs: return msg("Where the cards may be");
    default: return msg("Timeline");
  }
}

}  // namespace

bool Folds::folded(Fold fold) const {
  return (*settings_)[Setting::folded].find(fold_keyword(fold)) != std::string::npos;
}

void Folds::offer(Fold fold, Rect rect, Point mark) const {
  const Touch touch = target("fold/" + fold_keyword(fold), rect);
  fold_mark(mark, folded(fold), touch.hovered ? colour::accent : colour::muted);
  focus_ring(rect.inset(3), touch);
  if (touch.hovered) {
    tooltip(rect, folded(fold) ? msg("Show: {0}", fold_title(fold))
                               : msg("Fold away: {0}", fold_title(fold)));
  }
  if (!touch.pressed) return;
  std::string names;
  for (const Fold each : {Fold::legal, Fold::reasoning, Fold::beliefs, Fold::timeline}) {
    if (folded(each) != (each == fold)) names += (names.empty() ? "" : " ") + fold_keyword(each);
  }
  settings_.later(&Settings::set, Setting::folded, names);
}

void Folds::draw_handle(Fold fold, Rect panel) const {
  // It reaches over the start of the title, which the timeline does not have.
  const float width = fold == Fold::timeline ? 14 : 80;
  offer(fold, {panel.x, panel.y, width, 32}, {panel.x + 7, panel.y + 20});
}

Rect Folds::draw_bar(Fold fold, Rect bar) const {
  fill(bar, colour::panel, 10);
  const Words name = fold_title(fold);
  if (bar.w < 60) {
    offer(fold, bar, bar.centre());
    return {};
  }
  Rect own = bar.cut_left(std::min(width_of(name, Font::heading) + 30, bar.w));
  offer(fold, own, {own.x + 7, own.centre().y});
  text(own.inset(14, 0), name, {Font::heading, colour::muted});
  return bar;
}

}  // namespace tric
