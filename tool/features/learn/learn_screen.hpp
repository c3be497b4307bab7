#pragma once

#include "engine/study/lesson_run.hpp"
#include "tool/features/learn/lesson_shelf.hpp"
#include "tool/panels/file_dialog.hpp"
#include "tool/panels/screen.hpp"
#include "tool/panels/table_view.hpp"

namespace tric {

// The list of lessons, or one of them on the table.
class LearnScreen : public Screen {
 public:
  explicit LearnScreen(Workspace& workspace);
  void draw(ui::Rect area) override;

 private:
  // learn_screen.cpp
  void draw_list(ui::Rect area);
  void draw_welcome(ui::Rect area);
  void draw_tile(ui::Rect tile, std::size_t index);
  void begin(std::size_t index);
  const std::string& words(const Wording& wording) const;
  static Text kind_of(const Lesson& lesson);

  // learn_lesson.cpp
  void draw_lesson(ui::Rect area);
  void follow_run();
  void draw_page(ui::Rect area);
  void draw_task(ui::Rect& area);
  void draw_buttons(ui::Rect row);

  Workspace& workspace_;
  LessonShelf shelf_;
  FileDialog files_;
  TableView table_;
  std::optional<LessonRun> run_;
  std::size_t index_ = 0;
  std::optional<std::pair<std::size_t, LessonRun::State>> focused_for_;  // a page, in a state
  std::optional<double> next_card_at_;
};

}  // namespace tric
