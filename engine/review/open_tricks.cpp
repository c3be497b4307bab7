#include "engine/review/open_tricks.hpp"

namespace tric {

std::optional<int> open_tricks_after(const PartRound& round, const Move& move, Solver& solver,
                                     const SolveLimits& limits) {
  const std::optional<Seat> seat = round.turn();
  if (!seat || (move.phase() != Phase::play && move.phase() != Phase::discard)) return std::nullopt;
  PartRound next = round;
  next.apply(move);
  const std::optional<CardPlay> play = next.open_play();
  return play ? solver.solve(*play, *seat, limits).value() : std::nullopt;
}

void fill_open_tricks(const Match& match, std::span<Candidate> candidates, Solver& solver,
                      const SolveLimits& limits) {
  const LegalMoves legal = match.legal();
  const std::uint64_t start = solver.nodes();
  for (Candidate& candidate : candidates) {
    if (!legal.allows(candidate.move)) continue;
    candidate.open_tricks = open_tricks_after(match.round(), candidate.move, solver,
                                              limits.less(solver.nodes() - start));
  }
}

}  // namespace tric
