#pragma once

#include "engine/solver/solver.hpp"

namespace tric {

struct Solution {
  PerSeat<TrickRange> tricks;
  std::vector<CardValue> cards;  // every legal card, in the order of CardSet
  std::uint64_t nodes = 0;

  bool exact() const;
};

struct SolveAllOptions {
  std::stop_token stop;
  std::size_t max_bytes = default_solver_bytes;  // for all threads together
  int threads = 0;                               // 0: one for each core; it uses at most three
  // Called each time that a range narrows: on any of the threads, but never on two at once.
  std::function<void(const Solution&)> progress;
};

// Every seat and every legal card. If stopped, it answers with the bounds so far.
Solution solve_all(const CardPlay& play, const SolveAllOptions& options = {});

}  // namespace tric
