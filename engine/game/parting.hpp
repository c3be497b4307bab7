#pragma once

#include <span>
#include <vector>

#include "engine/game/history.hpp"

namespace tric {

// A decision at which plays of one deal, alike in every move of the round until then, went
// different ways. Their pasts may differ, and with them the contracts and exchanges that were open.
struct Parting {
  struct Taker {
    int play = 0;  // its index among the plays
    int at = 0;    // the steps of its main line before the move

    bool operator==(const Taker&) const = default;
  };
  struct Way {
    Move move;
    std::vector<Taker> plays;

    bool operator==(const Way&) const = default;
  };

  Seat seat = Seat::south;
  std::vector<Way> ways;  // at least two, in the order of their first plays

  bool operator==(const Parting&) const = default;
};

// Every parting in one round of these plays, the earliest first. A play that has not come so far,
// or was dealt other cards, takes no part.
std::vector<Parting> partings(std::span<const History* const> plays, int round);

}  // namespace tric
