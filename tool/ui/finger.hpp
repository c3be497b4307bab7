#pragma once

#include <cstdint>
#include <optional>

#include "tool/ui/geometry.hpp"

namespace tric::ui {

// Makes taps, long presses, drags and flicks of a pointer that is a finger. A finger can't hover,
// so a long press does that, and so does a tap that presses nothing.
class Finger {
 public:
  // Call once in each frame.
  void follow(Point at, bool down, double now);

  bool just_landed() const { return just_landed_; }
  Point start() const { return start_; }
  // Whether what lies under it is hovered, and whether that may show its tip.
  bool hovers() const { return down_ ? !taker_ : rests_; }
  bool shows_tips() const;
  // The seconds until it has more to tell without being moved.
  std::optional<double> wait() const;

  void note_tip() { tip_read_ = tip_read_ || down_; }
  // Whether its lifting may press something: not if it was held there to read a tip.
  bool taps() const { return !tip_read_ && !taker_; }
  // The tap has been used, so what comes to lie in that place is not hovered.
  void spend() { rests_ = false; }

  enum class Axis : std::uint8_t { across, down };
  struct Drag {
    Axis axis = Axis::down;
    int frames = 0;  // since it became one
  };
  // A drag that nothing has taken yet.
  std::optional<Drag> free_drag() const {
    return down_ && !taker_ && !kept_ ? drag_ : std::nullopt;
  }
  void give_to(std::uint32_t taker) { taker_ = taker; }
  // Nothing may take it until the finger lifts.
  void keep() { kept_ = true; }
  // How far what `taker` shows should move in this frame. After a flick it glides on.
  Point shift_for(std::uint32_t taker) const { return taker_ == taker ? shift_ : Point(); }

 private:
  void land(Point at);
  bool gliding() const;

  Point at_;
  Point start_;
  Point shift_;
  Point velocity_;
  double now_ = 0;
  double landed_ = 0;
  bool down_ = false;
  bool just_landed_ = false;
  bool rests_ = false;
  bool tip_read_ = false;
  bool kept_ = false;
  std::optional<Drag> drag_;
  std::optional<std::uint32_t> taker_;
};

}  // namespace tric::ui
