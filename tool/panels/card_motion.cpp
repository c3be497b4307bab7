#include "tool/panels/card_motion.hpp"

#include <cmath>
#include <utility>

#include "tool/ui/frame.hpp"

namespace tric {
namespace {

constexpr double glide_seconds = 0.22;

}  // namespace

ui::Rect CardMotion::Flight::position() const {
  const auto left = static_cast<float>(1 - std::min((ui::now() - began) / glide_seconds, 1.0));
  const float done = 1 - left * left * left;
  return {std::lerp(from.x, to.x, done), std::lerp(from.y, to.y, done),
          std::lerp(from.w, to.w, done), std::lerp(from.h, to.h, done)};
}

void CardMotion::begin(bool glide) {
  placed_before_ = std::exchange(placed_, {});
  glide_ = glide && !ui::still();
  if (!glide_) placed_before_ = {};
}

ui::Rect CardMotion::towards(Card card, ui::Rect target) {
  Flight& flight = flights_[static_cast<std::size_t>(card.index())];
  placed_.add(card);
  if (!placed_before_.contains(card)) {
    flight = {target, target, ui::now() - glide_seconds};
  } else if (std::abs(target.x - flight.to.x) + std::abs(target.y - flight.to.y) > 0.1F) {
    flight = {flight.position(), target, ui::now()};
  }
  flight.to = target;
  if (ui::now() - flight.began < glide_seconds - 1e-6) ui::redraw_in(0);
  return flight.position();
}

void CardMotion::appear_from(Card card, ui::Rect origin) {
  if (!glide_ || placed_before_.contains(card)) return;
  placed_before_.add(card);
  flights_[static_cast<std::size_t>(card.index())] = {origin, origin, 0};
}

}  // namespace tric
