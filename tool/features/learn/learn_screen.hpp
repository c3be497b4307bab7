#pragma once

#include "tool/features/learn/course.hpp"
#include "tool/panels/screen.hpp"
#include "tool/panels/table_view.hpp"

namespace tric {

// The list of lessons, or one of them on the table.
class LearnScreen {
 public:
  LearnScreen(ReadOnly<Workspace> workspace, ReadOnly<Course> course)
      : workspace_(workspace), course_(course) {}
  void draw(ui::Rect area);

 private:
  // learn_screen.cpp
  void draw_list(ui::Rect area);
  void draw_welcome(ui::Rect area);
  void draw_tile(ui::Rect tile, std::size_t index);
  const std::string& words(const Wording& wording) const;
  static Text kind_of(const Lesson& lesson);

  // learn_lesson.cpp
  void draw_lesson(ui::Rect area);
  void follow_with_focus();
  void draw_page(ui::Rect area);
  void draw_task(ui::Rect& area);
  void draw_buttons(ui::Rect row);

  ReadOnly<Workspace> workspace_;
  ReadOnly<Course> course_;
  TableView table_;
  std::optional<std::tuple<std::size_t, std::size_t, LessonRun::State>>
      focused_for_;  // a lesson's page
};

}  // namespace tric
