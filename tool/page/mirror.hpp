#pragma once

#include <emscripten/val.h>

#include <string>
#include <vector>

#include "tool/ui/tree.hpp"

namespace tric::browser {

// Hands the frames' trees to mirror.js, which shows them to a screen reader.
class Mirror {
 public:
  // Call after each frame. Gives a Tree, as tric.d.ts has it, or null if there is nothing new.
  // While things are `moving`, their places are not news. `scale` is the pixels to a unit.
  emscripten::val news(bool moving, float scale);
  static void act(const std::string& kind, const std::string& id, const std::string& value);

 private:
  std::vector<ui::Node> told_;
};

}  // namespace tric::browser
