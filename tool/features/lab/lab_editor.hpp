#pragma once

#include "tool/features/lab/lab_cards.hpp"
#include "tool/features/lab/lab_moves.hpp"

namespace tric {

// The lab's green table: the terms of the round or the position, the three seats, and the moves.
class LabEditor {
 public:
  explicit LabEditor(ReadOnly<Lab> lab) : lab_(lab), cards_(lab), moves_(lab) {}
  // Call before and after its panel is placed.
  void begin() { moves_.follow(); }
  void finish();
  // True if the user asked for the totals and the contracts used.
  bool draw(ui::Flow& flow);

 private:
  bool draw_round_terms(ui::Row& row) const;
  void draw_position_terms(ui::Row& row) const;
  void draw_plate(ui::Row& row, Seat seat);
  void draw_foot(ui::Flow& flow);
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
