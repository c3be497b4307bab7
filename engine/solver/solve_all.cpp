#include "engine/solver/solve_all.hpp"

#include <algorithm>

namespace tric {

bool Solution::exact() const {
  return std::ranges::all_of(tricks, &TrickRange::exact) &&
         std::ranges::all_of(cards, &TrickRange::exact, &CardValue::tricks);
}

Solution solve_all(const CardPlay& play, const SolveAllOptions& options) {
  Solver solver(options.max_bytes);
  Solution solution;
  for (const Seat seat : all_seats)
    solution.tricks[seat] = solver.solve(play, seat, {options.stop});
  solution.cards = solver.solve_cards(play, {options.stop});
  solution.nodes = solver.nodes();
  if (options.progress) options.progress(solution);
  return solution;
}

}  // namespace tric
