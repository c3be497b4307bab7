#pragma once

#include <cstdint>

#include "tool/panels/read_only.hpp"
#include "tool/session/settings.hpp"
#include "tool/ui/geometry.hpp"

namespace tric {

enum class Fold : std::uint8_t { legal, reasoning, beliefs, timeline };

// Which of the Table's panels are folded away, and the arrowheads that do it.
class Folds {
 public:
  static constexpr float bar_height = 36;

  explicit Folds(ReadOnly<Settings> settings) : settings_(settings) {}

  bool folded(Fold fold) const;
  // In the top left corner of a panel that has been drawn.
  void draw_handle(Fold fold, ui::Rect panel) const;
  // In place of a folded panel: its name, as far as there is room. Gives what that leaves.
  ui::Rect draw_bar(Fold fold, ui::Rect bar) const;

 private:
  void offer(Fold fold, ui::Rect rect, ui::Point mark) const;

  ReadOnly<Settings> settings_;
};

}  // namespace tric
