#pragma once

#include <string>

#include "tool/ui/geometry.hpp"

namespace tric::ui {

// While it lives, what is drawn in content() is clipped to `view`, and scrolls by wheel, bar,
// finger and focus. The bar lies just right of `view`. A new id starts at the top.
class Scroller {
 public:
  Scroller(std::string id, Rect view, float content_height);
  Scroller(const Scroller&) = delete;
  Scroller& operator=(const Scroller&) = delete;
  ~Scroller();

  Rect content() const { return content_; }

 private:
  float bar_shift() const;

  std::string id_;
  Rect view_;
  Rect content_;
  bool scrolls_;
  bool revealed_before_ = false;
};

// Scrolls whatever it is being drawn in, to bring `rect` into sight.
void reveal(Rect rect);

}  // namespace tric::ui
