#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "engine/game/match.hpp"

// Cards played, with the labels that people add: "Trick 2: west KH, east 8H, south 3H".
namespace tric {

struct LabelledPlay {
  Card card;
  bool leads = false;         // a trick's label stands before it
  std::optional<int> number;  // of that trick
  std::optional<Seat> seat;   // that is said to play it
};

// Takes off a number, or a word for a trick. True if it is more than a bare number.
bool take_trick_mark(std::string_view& text, std::optional<int>& number);
// Whether it starts like "1. AH", "(1) AH" or "Trick 1: south AH", in any of the three languages.
bool starts_with_trick_label(std::string_view text);
std::vector<LabelledPlay> parse_plays(std::string_view text);
// Throws Error unless the labels are true of the next card of `match`. A position's tricks may be
// numbered from its start too, when `taken_before` had been taken.
void check_labels(const LabelledPlay& play, const Match& match, int taken_before);

}  // namespace tric
