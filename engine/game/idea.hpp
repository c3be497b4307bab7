#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "engine/text/text.hpp"

namespace tric {

// A reason for a move that a player can use again in the next hand. Records and databases keep the
// keyword, never the number.
enum class Idea : std::uint8_t {
  // The call.
  call_length,
  call_high,
  call_low,
  spend_contract,
  save_contract,
  use_exchange,
  dodge_exchange,
  // The exchange and the discard.
  fish_for_top,
  stop_in_time,
  make_void,
  keep_guard,
  keep_winners,
  keep_length,
  bury_danger,
  // The lead.
  draw_trumps,
  drive_out,
  keep_control,
  force_ruff,
  avoid_ruff,
  cash_before_ruff,
  cash_winners,
  save_trumps,
  shorten,
  establish,
  throw_in,
  // Second and third to a trick.
  win_cheaply,
  ruff_high,
  finesse,
  duck,
  take_it_now,
  lose_cheaply,
  // The play in No tricks.
  duck_under,
  shed_danger,
  win_high,
  stay_low,
  clear_suit,
  smoke_out,
  avoid_void,
  keep_exit,
};

// Roughly in the order in which a round meets them.
std::span<const Idea> all_ideas();

// The word in records and JSON: "draw-trumps".
std::string_view keyword(Idea idea);
std::optional<Idea> idea_named(std::string_view word);
// A few words with no full stop: "Draw trumps".
Text title(Idea idea);
// The lesson, in one sentence that fits every position.
Text description(Idea idea);

}  // namespace tric
