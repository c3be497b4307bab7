#pragma once

#include "tool/features/learn/course.hpp"
#include "tool/features/learn/maker_form.hpp"
#include "tool/panels/table_view.hpp"
#include "tool/ui/menu.hpp"

namespace tric {

// The lesson that is being written: one page's table, and beside it the pages and their words.
class MakerView {
 public:
  explicit MakerView(ReadOnly<Course> course) : course_(course) {}
  void draw(ui::Rect area);

 private:
  void draw_table(ui::Flow& flow, const SeenTable& table);
  void draw_controls(ui::Flow& flow) const;
  void draw_steps(ui::Row& row) const;
  void draw_slider(ui::Rect rect) const;
  void seek(int step) const;
  void draw_lesson(ui::Flow& flow);
  void draw_pages(ui::Row& row, float width);
  ui::Menu page_menu() const;
  void draw_buttons(ui::Row& row) const;

  ReadOnly<Course> course_;
  ReadOnly<LessonMaker> maker_ = course_.part(&Course::maker);
  TableView table_;
  MakerForm form_{maker_};
};

}  // namespace tric
