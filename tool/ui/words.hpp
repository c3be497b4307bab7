#pragma once

#include <string>
#include <string_view>

#include "engine/text/voice.hpp"

namespace tric::ui {

// The language of everything drawn from now on.
void set_catalog(const Catalog* catalog);
std::string say(const Text& text);

// While it lives, seats are called by these names.
class Naming {
 public:
  explicit Naming(PerSeat<std::string> names);
  Naming(const Naming&) = delete;
  Naming& operator=(const Naming&) = delete;
  ~Naming();

 private:
  PerSeat<std::string> outer_;
};

// What is drawn: a Text in the reader's language, or a string just as it is. Neither is ever read
// as a Dear ImGui label or a format.
struct Words {
  // NOLINTBEGIN(google-explicit-constructor)
  Words(const Text& text) : utf8(say(text)) {}
  Words(std::string literal) : utf8(std::move(literal)) {}
  Words(std::string_view literal) : utf8(literal) {}
  Words(const char* literal) : utf8(literal) {}
  // NOLINTEND(google-explicit-constructor)

  std::string utf8;
};

}  // namespace tric::ui
