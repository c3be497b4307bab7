#pragma once

#include <string>

#include "engine/game/card_play.hpp"

namespace tric::test {

// The solver's definition, by alpha-beta over every legal card and nothing else.
int brute_force(const CardPlay& play, Seat seat);

// Hands of `cards` each, some tricks taken, and any leader. Half of them come from a pack with
// uneven suits, where voids, long suits and touching cards are common.
CardPlay random_position(Rng& rng, int cards, Contract contract, RuleSet rules = {});

std::string describe(const CardPlay& play);

}  // namespace tric::test
