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
  static ui::Size least_size(ui::Size room);
  void draw(TableAndSide parts);

 private:
  void draw_table(ui::Rect area);
  void draw_steps(ui::Rect row) const;
  void draw_tools(ui::Rect row) const;
  void draw_title(ui::Rect row) const;
  void draw_pages(ui::Rect row);
  ui::Menu page_menu() const;
  void draw_buttons(ui::Rect row) const;

  ReadOnly<Course> course_;
  ReadOnly<LessonMaker> maker_ = course_.part(&Course::maker);
  TableView table_;
  MakerForm form_{maker_};
};

}  // namespace tric
