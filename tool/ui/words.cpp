#include "tool/ui/words.hpp"

#include <utility>

namespace tric::ui {
namespace {

Voice& window_voice() {
  static Voice voice{.symbols = true};
  return voice;
}

Seat& turned_south() {
  static Seat seat = Seat::south;
  return seat;
}

}  // namespace

void set_catalog(const Catalog* catalog) { window_voice().catalog = catalog; }
std::string say(const Text& text) { return window_voice()(text); }

Naming::Naming(PerSeat<std::string> names, Seat south)
    : outer_(std::exchange(window_voice().names, std::move(names))),
      outer_south_(std::exchange(turned_south(), south)) {}

Naming::~Naming() {
  window_voice().names = std::move(outer_);
  turned_south() = outer_south_;
}

Seat Naming::marked_as(Seat seat) {
  return left_of(Seat::south, places_between(turned_south(), seat));
}

}  // namespace tric::ui
