#pragma once

#include <optional>

#include "engine/game/player_view.hpp"
#include "engine/game/round_state.hpp"

namespace tric::ai {

// No points are given up for a smaller gain in the chance of winning the match.
inline constexpr double least_match_gain = 0.01;

// A seat's chance of winning the match, by how this round ends. A shared win counts its share.
class MatchOdds {
 public:
  // None while so many rounds are left that points are the best guide, and in a position.
  static std::optional<MatchOdds> for_view(const PlayerView& view);

  // `later` is the points that the seat's calls still to come gain by how it called now.
  float after(const RoundState& finished, double later) const;
  // The most that one point can add to the chance.
  double worth_of_a_point() const;

 private:
  Seat seat_ = Seat::south;
  PerSeat<int> totals_;
  int rounds_left_ = 0;
};

}  // namespace tric::ai
