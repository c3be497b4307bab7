#pragma once

#include <optional>
#include <string>

#include "tool/features/lab/position_lab.hpp"
#include "tool/ui/frame.hpp"

namespace tric {

// The lab's hands, which are edited by dragging or typing cards, and the rest of its position.
class LabEditor {
 public:
  void draw(ui::Rect area, PositionLab& lab);

 private:
  struct Drag {
    Card card;
    ui::Point from;
    bool moved = false;  // far enough to be no click
  };
  // A hand as it is being typed.
  struct Field {
    std::string typed;
    CardSet hand;  // what `typed` last stood for
    Text fault;
  };

  void draw_settings(ui::Rect row, PositionLab& lab);
  void draw_seat(ui::Rect area, Seat seat, PositionLab& lab);
  void draw_hand(ui::Rect row, Seat seat, const PositionLab& lab);
  void draw_field(ui::Rect row, Seat seat, PositionLab& lab);
  void draw_spare(ui::Rect area, const PositionLab& lab);
  void draw_status(ui::Rect row, const PositionLab& lab) const;
  void hold(Card card, const ui::Touch& touch);
  void finish_drag(PositionLab& lab);

  std::optional<Drag> drag_;
  bool held_ = false;  // in this frame
  std::optional<Card> clicked_;
  PerSeat<ui::Rect> seat_zones_;
  ui::Rect spare_zone_;
  PerSeat<Field> fields_;
};

}  // namespace tric
