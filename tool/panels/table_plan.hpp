#pragma once

#include <cstddef>

#include "tool/session/seen_table.hpp"
#include "tool/ui/flow.hpp"

namespace tric {

// Where each thing lies on the table, at any size.
struct TablePlan {
  // Below this width, names and hands take two rows each.
  static constexpr float full_width = 640;
  static constexpr std::size_t most_in_a_row = 10;  // then

  // The heights of what is measured.
  struct Parts {
    float prompt = 0;
    float controls = 0;  // the bottom row, with the name
    float sheet = 0;     // if the score sheet lies in the middle
    bool active = false;
  };
  struct Hand {
    ui::Rect area;
    float card_height = 0;  // less than the area's where there is room for two rows
  };

  static float margin(float width) { return width < full_width ? 6 : 14; }
  static ui::Height height(float width, const SeenTable& table, const Parts& parts);
  TablePlan() = default;
  TablePlan(ui::Rect area, const SeenTable& table, const Parts& parts);

  bool narrow = false;
  PerSeat<ui::Rect> names;
  PerSeat<Hand> hands;
  ui::Rect heading;  // the round and the contract
  ui::Rect centre;
  ui::Rect left;   // the kitty and the exchange
  ui::Rect right;  // the discards and the last trick; empty if the centre needs the room
  float pile_height = 0;
  ui::Rect prompt;
  ui::Rect sheet;

 private:
  void plan_wide(ui::Rect area, const SeenTable& table, const Parts& parts);
  void plan_narrow(ui::Rect area, const SeenTable& table, const Parts& parts);
};

}  // namespace tric
