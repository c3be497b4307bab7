#pragma once

#include "tool/features/lab/lab_cards.hpp"
#include "tool/features/lab/lab_moves.hpp"

namespace tric {

// The lab's green table: the terms of the round or the position, the three seats, and the moves.
class LabEditor {
 public:
  explicit LabEditor(ReadOnly<Lab> lab) : lab_(lab), cards_(lab), moves_(lab) {}
  // True if the user asked for the totals and the contracts used.
  bool draw(ui::Rect area);

 private:
  bool draw_round_terms(ui::Rect row) const;
  void draw_position_terms(ui::Rect row) const;
  void draw_seat(ui::Rect area, Seat seat);
  void draw_plate(ui::Rect area, Seat seat) const;
  void draw_foot(ui::Rect area);
  // A change by one of the draft's own functions.
  template <typename Function, typename... Values>
  void edit(Function function, Values... values) const {
    lab_.later(&Lab::edit, [=](LabDraft& draft) { (draft.*function)(values...); });
  }

  ReadOnly<Lab> lab_;
  LabCards cards_;
  LabMoves moves_;
};

}  // namespace tric
