#pragma once

#include "tool/session/seen_table.hpp"
#include "tool/ui/geometry.hpp"

namespace tric {

// The legal-move mask as a grid, with its reason; on request, its bits. It needs a height of 165.
class LegalPanel {
 public:
  void draw(ui::Rect area, const SeenTable& table);

 private:
  bool bits_ = false;
};

}  // namespace tric
