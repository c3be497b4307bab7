#pragma once

#include <optional>
#include <string>

#include "tool/features/practice/practice.hpp"
#include "tool/panels/read_only.hpp"
#include "tool/panels/table_view.hpp"

namespace tric {

// A puzzle on the table, seen as the seat to move, with the question or the answer beside it.
class PuzzleView {
 public:
  explicit PuzzleView(ReadOnly<Practice> practice) : practice_(practice) {}
  // Unless the practice is idle.
  void draw(ui::Rect table_area, ui::Rect side);

 private:
  PerSeat<std::string> names(Seat seat) const;
  void draw_table(ui::Rect area, Seat seat);
  void draw_heading(ui::Rect row) const;
  void draw_question(ui::Rect area, const PlayerView& view) const;
  void draw_answer(ui::Rect area) const;
  void draw_buttons(ui::Rect row) const;

  ReadOnly<Practice> practice_;
  TableView table_;
  std::optional<int> posed_;  // the puzzle that the table was made for
  std::optional<Practice::State> focused_for_;
};

}  // namespace tric
