#pragma once

#include <optional>
#include <vector>

#include "engine/game/round.hpp"

namespace tric {

// The seat whose secrets a text must keep: it says only what that seat may know. None: all hands.
using SeenAs = std::optional<Seat>;

constexpr bool sees_hand(SeenAs seen_as, Seat seat) { return !seen_as || *seen_as == seat; }

// Whose eyes the table is seen with. Who sees what is decided here, for views, tables and words.
struct Viewer {
  SeatSet hands = SeatSet{Seat::south, Seat::west, Seat::east};  // any of them

  static Viewer all() { return {}; }
  static Viewer of(SeenAs seat) { return seat ? Viewer{SeatSet{*seat}} : all(); }
  static Viewer nobody() { return {SeatSet()}; }  // between two humans' turns

  bool sees(Seat seat) const { return hands.contains(seat); }
  bool sees(const Exchange& exchange) const { return sees(exchange.from) || sees(exchange.to); }
  bool sees_kitty(const PartRound& round) const;
  bool sees_discards(const PartRound& round) const { return sees(round.caller()); }
  // Without the cards of those that it does not see.
  std::vector<Exchange> exchanges(const PartRound& round) const;
  bool sees_all() const { return hands.size() == seat_count; }
  std::optional<Seat> seat() const {
    return hands.size() == 1 ? std::optional(hands.first()) : std::nullopt;
  }
  // For the engine's words on a move or a turn of `a` and `b`, which keep the secrets of one seat.
  // Nobody is told what a seat that took no part is told.
  SeenAs told_of(Seat a, Seat b) const;
  bool operator==(const Viewer&) const = default;
};

}  // namespace tric
