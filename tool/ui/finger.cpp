#include "tool/ui/finger.hpp"

#include <cmath>
#include <utility>

namespace tric::ui {
namespace {

constexpr double long_press_seconds = 0.5;
constexpr float tap_wobble = 10;       // a finger that moves no further has not dragged
constexpr float slowest_glide = 60;    // units a second
constexpr float glide_decay = 0.3F;    // seconds
constexpr float speed_memory = 0.04F;  // seconds

}  // namespace

void Finger::follow(Point at, bool down, double now) {
  const auto seconds = static_cast<float>(std::max(now - std::exchange(now_, now), 1e-3));
  const Point moved = at - std::exchange(at_, at);
  const bool was_down = std::exchange(down_, down);
  just_landed_ = down && !was_down;
  shift_ = {};
  if (just_landed_) return land(at);
  if (down) {
    shift_ = moved;
    const float fresh = 1 - std::exp(-seconds / speed_memory);
    velocity_ = velocity_ * (1 - fresh) + moved * (fresh / seconds);
    const Point way = at - start_;
    if (drag_) {
      ++drag_->frames;
    } else if (std::hypot(way.x, way.y) > tap_wobble) {
      drag_ = Drag{std::abs(way.x) > std::abs(way.y) ? Axis::across : Axis::down};
    }
    return;
  }
  // Between two touches the pointer leaps to the second, and has then not rested there.
  rests_ = was_down ? !drag_ : rests_ && moved.x == 0 && moved.y == 0;
  velocity_ = velocity_ * std::exp(-seconds / glide_decay);
  if (gliding()) shift_ = velocity_ * seconds;
}

void Finger::land(Point at) {
  start_ = at;
  landed_ = now_;
  tip_read_ = kept_ = rests_ = false;
  drag_.reset();
  taker_.reset();
  velocity_ = {};
}

bool Finger::gliding() const {
  return !down_ && taker_ && std::hypot(velocity_.x, velocity_.y) > slowest_glide;
}

bool Finger::shows_tips() const {
  return down_ ? !taker_ && now_ - landed_ >= long_press_seconds : rests_;
}

std::optional<double> Finger::wait() const {
  if (gliding()) return 0;
  const double left = landed_ + long_press_seconds - now_;
  return down_ && left > 0 ? std::optional(left) : std::nullopt;
}

}  // namespace tric::ui
