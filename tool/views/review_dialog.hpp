#pragma once

#include "tool/session/workbench.hpp"

namespace tric {

// What the review found for each player.
class ReviewDialog {
 public:
  explicit ReviewDialog(Workbench&) {}

  void open() {}
  void draw() {}
};

}  // namespace tric
