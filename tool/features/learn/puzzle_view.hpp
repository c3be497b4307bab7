#pragma once

#include <optional>
#include <string>

#include "tool/features/learn/course.hpp"
#include "tool/panels/read_only.hpp"
#include "tool/panels/table_view.hpp"

namespace tric {

// A puzzle on the table, seen as the seat to move, with the question or the answer beside it.
class PuzzleView {
 public:
  PuzzleView(ReadOnly<Workspace> workspace, ReadOnly<Course> course)
      : workspace_(workspace), course_(course) {}
  // Unless the practice is idle.
  void draw(ui::Rect area);

 private:
  // What stays the same while one puzzle is shown.
  struct Scene {
    int posed = 0;
    PlayerView view;
    SeenTable table;
  };

  PerSeat<std::string> names(Seat seat) const;
  void draw_table(ui::Flow& flow, const SeenTable& table);
  void draw_page(ui::Flow& flow, const PlayerView& view) const;
  void draw_heading(ui::Row& row) const;
  void draw_question(ui::Flow& flow, const PlayerView& view) const;
  void draw_answer(ui::Flow& flow) const;
  void draw_example(ui::Flow& flow, const BookEntry& entry) const;
  void draw_buttons(ui::Row& row) const;

  ReadOnly<Workspace> workspace_;
  ReadOnly<Course> course_;
  ReadOnly<Practice> practice_ = course_.part(&Course::practice);
  TableView table_;
  std::optional<Scene> scene_;
  std::optional<Practice::State> focused_for_;
};

}  // namespace tric
