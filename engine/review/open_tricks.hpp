#pragma once

#include <span>

#include "engine/game/decision.hpp"
#include "engine/game/match.hpp"
#include "engine/solver/solver.hpp"

namespace tric {

// The tricks that the seat to move ends with after `move`, exact with all cards open. A card or a
// discard has such a value; an earlier move, with the discard still to be chosen, has none. There
// is none either if a limit is reached first. `move` must be legal.
std::optional<int> open_tricks_after(const PartRound& round, const Move& move, Solver& solver,
                                     const SolveLimits& limits = {});

// Gives each legal candidate its `open_tricks`, best first. The limits are for all together.
void fill_open_tricks(const Match& match, std::span<Candidate> candidates, Solver& solver,
                      const SolveLimits& limits = {});

}  // namespace tric
