#pragma once

#include <span>

#include "engine/ai/policy/features.hpp"

namespace tric::ai {

// The choices at some tables, side by side. A gift takes a lane for each receiver.
template <typename L>
struct TableLanes {
  struct Lane {
    std::size_t table;
    std::size_t choice;  // the place of its next card among the table's choices
    Seat answerer;
  };

  RoundLanes<L> round;
  PhaseFacts<L> phase;
  std::array<Lane, width_of<L>> lanes;
  std::size_t end;  // the first table that found no room

  TRIC_LANES TableLanes(std::span<const ImaginedRound* const> tables, std::size_t first)
      : end(first) {
    for (std::size_t lane = 0; end < tables.size(); ++end) {
      const ImaginedRound& table = *tables[end];
      const SeatSet seats = table.answerers();
      if (lane + static_cast<std::size_t>(seats.size()) > width_of<L>) break;
      std::size_t choice = table.phase == Phase::exchange ? 1 : 0;  // the first is to stop
      for (const Seat next : all_seats) {
        if (!seats.contains(next)) continue;
        round.load(lane, table, next);
        if (!round.playing) phase.load_before_play(lane, table, next);
        lanes[lane++] = {end, choice, next};
        choice += static_cast<std::size_t>(Pickable(table).distinct().size());
      }
    }
    if (round.playing) phase = PhaseFacts<L>::of_play(round);
  }
};

}  // namespace tric::ai
