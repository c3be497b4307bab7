#pragma once

#include <optional>
#include <string>

#include "tool/features/learn/course.hpp"
#include "tool/panels/read_only.hpp"
#include "tool/panels/table_view.hpp"

namespace tric {

// A counting drill on the table, a trick at a time, with its questions beside it.
class DrillView {
 public:
  DrillView(ReadOnly<Workspace> workspace, ReadOnly<Course> course)
      : workspace_(workspace), course_(course) {}
  // Unless the counting is idle.
  void draw(ui::Rect area);

 private:
  void draw_page(ui::Flow& flow) const;
  void draw_watching(ui::Flow& flow) const;
  void draw_question(ui::Flow& flow) const;
  void draw_answer(ui::Flow& flow) const;
  void draw_ending(ui::Flow& flow) const;
  void draw_buttons(ui::Row& row) const;

  ReadOnly<Workspace> workspace_;
  ReadOnly<Course> course_;
  ReadOnly<Counting> counting_ = course_.part(&Course::counting);
  TableView table_;
  std::string focused_for_;
};

}  // namespace tric
