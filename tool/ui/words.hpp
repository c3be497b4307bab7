#pragma once

#include <string>
#include <string_view>

#include "engine/text/voice.hpp"

namespace tric::ui {

// The language of everything drawn from now on.
void set_catalog(const Catalog* catalog);
std::string say(const Text& text);

Text card_name(Card card);  // "queen of hearts"
// With that name for each "Q♥".
std::string with_cards_in_words(std::string_view words);

// While it lives, seats are called by these names. With the table turned, `south` has South's
// colour and mark, and the others follow.
class Naming {
 public:
  explicit Naming(PerSeat<std::string> names, Seat south = Seat::south);
  Naming(const Naming&) = delete;
  Naming& operator=(const Naming&) = delete;
  ~Naming();

  // The seat whose colour and mark this one has.
  static Seat marked_as(Seat seat);

 private:
  PerSeat<std::string> outer_;
  Seat outer_south_;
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
