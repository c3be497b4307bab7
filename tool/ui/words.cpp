#include "tool/ui/words.hpp"

#include <utility>

namespace tric::ui {
namespace {

Voice& window_voice() {
  static Voice voice{.symbols = true};
  return voice;
}

}  // namespace

void set_catalog(const Catalog* catalog) { window_voice().catalog = catalog; }
std::string say(const Text& text) { return window_voice()(text); }

Naming::Naming(PerSeat<std::string> names)
    : outer_(std::exchange(window_voice().names, std::move(names))) {}
Naming::~Naming() { window_voice().names = std::move(outer_); }

}  // namespace tric::ui
