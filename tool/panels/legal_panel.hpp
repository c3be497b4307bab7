#pragma once

#include "tool/session/seen_table.hpp"
#include "tool/ui/arrange.hpp"

namespace tric {

// The legal-move mask as a grid, with its reason; on request, its bits.
class LegalPanel {
 public:
  void draw(ui::Flow& flow, const SeenTable& table);

 private:
  bool bits_ = false;
};

}  // namespace tric
