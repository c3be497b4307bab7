#pragma once

#include "tool/panels/read_only.hpp"
#include "tool/panels/workspace.hpp"
#include "tool/ui/geometry.hpp"

namespace tric {

// What stands in for the top bar in front of a class: the way out, the steps and a blank screen, by
// mouse and by the keys that a clicker sends. A screen gets every step as Left or Right.
class Presenter {
 public:
  explicit Presenter(ReadOnly<Workspace> workspace) : workspace_(workspace) {}

  // Call before the screen is drawn. It cuts its buttons from the right of `area`.
  void draw_controls(ui::Rect& area);
  // Call after all else is drawn.
  void draw_blank();

 private:
  ReadOnly<Workspace> workspace_;
  bool blank_ = false;
};

}  // namespace tric
