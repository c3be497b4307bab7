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
  void draw(const TableAndSide& parts);
  // Call when something else is drawn in its place.
  void hide() { focused_for_.reset(); }

 private:
  const LessonRun& run() const { return *course_->run(); }
  const std::string& words(const Wording& wording) const;
  void follow_with_focus();
  Viewer viewer();
  void draw_heading(ui::Rect& area, bool brief) const;
  void draw_body(ui::Rect area);
  float body_height(float width, ui::Font font, ui::Font correction_font) const;
  void draw_task(ui::Rect& area, ui::Font font) const;
  void draw_ending(ui::Rect& area) const;
  void draw_buttons(ui::Rect row);
  void show_answer();

  ReadOnly<Workspace> workspace_;
  ReadOnly<Course> course_;
  TableView table_;
  std::optional<std::tuple<std::size_t, std::size_t, LessonRun::State>> focused_for_;
  std::string correction_shown_;
  bool answer_shown_ = false;  // by a presenter
  SeatSet turned_;             // the hands that a presenter has turned over, on this page
};

}  // namespace tric
