#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>

#include "engine/study/puzzle.hpp"

namespace tric {

inline constexpr int default_mining_effort = 300;

struct MiningOptions {
  std::uint64_t seed = 1;
  int effort = default_mining_effort;  // of the long search that a puzzle must pass
  std::optional<Phase> phase;          // look only at decisions of this one
  bool easy = false;                   // and only at those that the novice gets right
  std::stop_token stop;
};

// The decision at the end of `round` as a puzzle, if a long search on deals from the seed finds
// that every move but one, and its equals, is an error, and a maxim explains it or the answer is an
// exception to one. It is told against one of `tempting`, if it can be. None on a stop.
std::optional<Puzzle> proven_puzzle(const History& round, const MiningOptions& options,
                                    const std::vector<Move>& tempting = {});

// Plays computer matches until it has found `count` puzzles or is stopped, and hands over each as
// it is found. It holds back common maxims, so that rare ones get their share. The same arguments
// give the same puzzles. Throws Error if the rules never bring the phase asked for.
void mine_puzzles(int count, const RuleSet& rules, const MiningOptions& options,
                  const std::function<void(const Puzzle&)>& found);

}  // namespace tric
