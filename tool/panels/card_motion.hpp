#pragma once

#include <array>
#include <optional>

#include "engine/cards/card_set.hpp"
#include "tool/ui/geometry.hpp"

namespace tric {

// Remembers where each card was drawn, so that it glides to a new place.
class CardMotion {
 public:
  // Call first in each frame. Cards that the last frame did not place are forgotten.
  void begin(bool glide);
  // Where to draw a card that belongs at `target`.
  ui::Rect towards(Card card, ui::Rect target);
  // Before that, for a card that may have lain face down.
  void appear_from(Card card, ui::Rect origin);

 private:
  struct Flight {
    ui::Rect from;
    ui::Rect to;
    double began = 0;

    ui::Rect position() const;
  };

  std::array<Flight, 4 * Card::lane_bits> flights_{};
  bool glide_ = false;
  CardSet placed_;
  CardSet placed_before_;
};

}  // namespace tric
