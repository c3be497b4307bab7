#pragma once

#include "engine/study/narration.hpp"

namespace tric {

// Why the legal moves are what they are.
struct MaskReason {
  Text main;
  Text more;     // a second sentence; may be empty
  int rule = 1;  // the numbered rule, 1 to 10

  bool operator==(const MaskReason&) const = default;
};

// Seen as a seat whose turn it is not, it gives the rule without saying how it falls on the hand.
MaskReason mask_reason(const Match& match, SeenAs seen_as = {});

// The one line that tells a human what to do now. Seen as another seat, it says who is to move.
Text prompt(const Match& match, SeenAs seen_as = {});

// The name of a numbered rule, 1 to 10: "The exchange".
Text rule_title(int rule);

}  // namespace tric
