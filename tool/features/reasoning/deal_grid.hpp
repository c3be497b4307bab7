#pragma once

#include <optional>
#include <vector>

#include "tool/features/reasoning/deal_study.hpp"
#include "tool/panels/read_only.hpp"
#include "tool/ui/flow.hpp"

namespace tric {

// The deals against the moves. Only the rows in sight are drawn, however many there are. It is one
// stop for Tab, and the arrow keys go on from there.
class DealGrid {
 public:
  explicit DealGrid(ReadOnly<DealStudy> study) : study_(study) {}

  // The study must have an answer.
  void draw(ui::Flow& flow);
  // Nothing, if every move fits in a grid so wide.
  void draw_paging(ui::Row& row, float width);
  // The next time that it is drawn, this cell is marked and in sight.
  void lead_to(std::size_t row, std::size_t column) { led_to_ = Place{row, column}; }

 private:
  struct Place {
    std::size_t row = 0;
    std::size_t column = 0;
  };
  struct Plan;

  Plan plan_for(float width) const;
  bool move_cursor(const Plan& plan);
  void draw_titles(ui::Rect rect, const Plan& plan) const;
  void draw_rows(ui::Rect view, const Plan& plan);
  void draw_row(ui::Rect rect, std::size_t line, const Plan& plan);
  void draw_cell(ui::Rect rect, std::size_t line, std::size_t slot, const Plan& plan);

  ReadOnly<DealStudy> study_;
  std::string listing_;    // changes with the order of the rows
  std::size_t paged_ = 0;  // moves that are passed over, after the two that are compared
  std::size_t line_ = 0;   // the cursor's, among the rows listed
  std::size_t slot_ = 0;   // and among the moves, those two first
  std::optional<Place> led_to_;
};

}  // namespace tric
