#pragma once

#include <cstdint>
#include <string>

#include "tool/features/lab/lab.hpp"
#include "tool/panels/read_only.hpp"
#include "tool/ui/arrange.hpp"

// Each is drawn in every frame while it is open, and gives false when it closes.
namespace tric {

// Each seat's total, and the contracts that it has used.
bool draw_past_dialog(ReadOnly<Lab> lab);

class WishesDialog {
 public:
  bool draw(ReadOnly<Lab> lab);

 private:
  enum class Form : std::uint8_t { none, at_least, at_most, exactly, holds, lacks };
  static Text words(Form form);
  void draw_builder(ui::Row& row);
  Wish wish() const;

  Seat seat_ = Seat::west;
  Form form_ = Form::none;
  int count_ = 5;
  int rank_ = ace;
  Suit suit_ = Suit::hearts;
};

// The words of a gallery entry of the user's own.
class OwnCaseDialog {
 public:
  bool draw(ReadOnly<Lab> lab);

 private:
  std::string title_;
  std::string question_;
  std::string answer_;
};

}  // namespace tric
