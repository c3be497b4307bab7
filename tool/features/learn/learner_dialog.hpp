#pragma once

#include <string>

#include "tool/features/learn/course.hpp"
#include "tool/panels/read_only.hpp"
#include "tool/ui/geometry.hpp"

namespace tric {

// Asks who is learning: one of the names that are known, or a new one.
class LearnerDialog {
 public:
  explicit LearnerDialog(ReadOnly<Course> course) : course_(course) {}
  void open();
  // Call in every frame.
  void draw();

 private:
  void draw_names(ui::Rect area);
  void choose(const std::string& name);

  ReadOnly<Course> course_;
  bool open_ = false;
  std::string typed_;
  bool keep_progress_ = false;
};

}  // namespace tric
