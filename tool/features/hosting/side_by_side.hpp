#pragma once

#include <vector>

#include "tool/hosting/room.hpp"

namespace tric {

// One round at all the tables, and where those with the same cards went different ways.
struct SideBySide {
  struct Taker {
    int table = 0;
    int at = 0;      // the steps before the move
    int points = 0;  // that the round gave the seat
  };
  struct Way {
    Move move;
    std::vector<Taker> takers;
  };
  struct Fork {
    Seat seat = Seat::south;
    Phase phase = Phase::play;
    int trick = 0;  // from 1, in the play
    std::vector<Way> ways;
  };

  SideBySide() = default;
  SideBySide(const Room& room, int of_round);

  int round = 1;
  bool same_deals = false;  // some tables have them
  bool awaited = false;     // one of those has yet to finish the round
  std::vector<Fork> forks;
};

}  // namespace tric
