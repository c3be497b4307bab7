#pragma once

#include <optional>
#include <string>
#include <tuple>

#include "tool/features/learn/course.hpp"
#include "tool/panels/read_only.hpp"
#include "tool/panels/table_view.hpp"

namespace tric {

// The lesson under way on the table, with its page beside it.
class LessonView {
 public:
  LessonView(ReadOnly<Workspace> workspace, ReadOnly<Course> course)
      : workspace_(workspace), course_(course) {}
  void draw(ui::Rect area);
  // Call when something else is drawn in its place.
  void hide() { focused_for_.reset(); }

 private:
  const LessonRun& run() const { return *course_->run(); }
  const std::string& words(const Wording& wording) const;
  void follow_with_focus();
  Viewer viewer();
  void draw_page(ui::Flow& flow);
  void draw_heading(ui::Flow& flow) const;
  void draw_task(ui::Flow& flow) const;
  void draw_ending(ui::Row& row) const;
  void draw_buttons(ui::Row& row);
  void show_answer();

  ReadOnly<Workspace> workspace_;
  ReadOnly<Course> course_;
  TableView table_;
  std::optional<std::tuple<std::size_t, std::size_t, LessonRun::State>> focused_for_;
  bool answer_shown_ = false;  // by a presenter
  SeatSet turned_;             // the hands that a presenter has turned over, on this page
};

}  // namespace tric
