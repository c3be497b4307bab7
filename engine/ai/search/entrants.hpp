#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/ai/policy/policy.hpp"
#include "engine/game/player_view.hpp"

namespace tric::ai {

// A move to be tried.
struct Entrant {
  Move move;
  std::vector<Move> equals;     // other legal moves that come to the same
  double later = 0;             // a call: what it does to the calls still to come, in points
  bool required = false;        // meets every deal
  std::optional<double> guess;  // the policy's, at its points beside those of the others
};

// The moves worth trying, the policy's favourite first. `table` holds the seat's own cards, and
// each of `required` must be legal.
std::vector<Entrant> entrants_for(const Model& model, const PlayerView& view,
                                  const ImaginedRound& table, std::span<const Move> required);

// The same for any seat of an imagined round, but not for a call.
std::vector<Entrant> entrants_at(const Model& model, const ImaginedRound& table);

// Just these moves, as they are, and all required.
std::vector<Entrant> entrants_of(const Model& model, const PlayerView& view,
                                 std::span<const Move> moves);

}  // namespace tric::ai
