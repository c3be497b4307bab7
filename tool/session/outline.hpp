#pragma once

#include <optional>
#include <vector>

#include "engine/game/history.hpp"

namespace tric {

// One round of a line, as the timeline needs it: only what every seat knows. A place on a line is
// a count of steps.
struct RoundOutline {
  int number = 0;
  int start = 0;  // the place just after the deal
  int end = 0;    // the last place that it has
  Seat caller = Seat::south;
  std::optional<Contract> contract;
  std::optional<int> discard;  // the places at which these two phases begin
  std::optional<int> play;
  int tricks = hand_size;  // fewer in a position
  std::vector<Seat> trick_winners;
  std::optional<RoundResult> result;
};

struct Outline {
  Outline() = default;
  Outline(const History& history, LineId line);

  // The round that `place` is in; null if the line is empty.
  const RoundOutline* round_at(int place) const;
  // The nearest place before or after at which a trick or a phase starts, or a round ends.
  int trick_stop(int place, bool forward) const;
  int round_stop(int place, bool forward) const;

  int length = 0;
  std::vector<RoundOutline> rounds;
};

}  // namespace tric
