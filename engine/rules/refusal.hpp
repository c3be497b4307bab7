#pragma once

#include <cstdint>
#include <string_view>

#include "engine/text/text.hpp"

namespace tric {

enum class Reason : std::uint8_t {
  wrong_phase,
  not_held,
  contract_used,
  suits_only,
  not_down,
  received_enough,
  discard_four,
  must_follow_suit,
  must_trump,
  must_overtrump,
};

// The word in JSON, such as "must-follow-suit".
std::string_view keyword(Reason reason);

// Why a move may not be made.
struct Refusal {
  Reason reason;
  int rule;   // the numbered rule, 1 to 10
  Text text;  // "west must follow suit: holds 4H 9H"
};

}  // namespace tric
