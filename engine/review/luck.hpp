#pragma once

#include <cstdint>

#include "engine/game/match.hpp"

namespace tric {

// The points by which the deal of the round just played favoured each seat, in that round and,
// through the exchange, in later ones. Whoever plays, it averages zero, so taking it from a score
// leaves the score's mean as it is, and takes away much of its scatter.
PerSeat<double> luck_of_the_deal(const Match& match, std::uint64_t seed);

}  // namespace tric
