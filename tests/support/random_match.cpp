#include "tests/support/random_match.hpp"

namespace tric::test {

Step random_step(const Match& match, Rng& rng) {
  if (match.phase() == Phase::deal) return shuffled_deal(rng);
  LegalMoves legal = match.legal();
  if (legal.phase == Phase::discard) return Move::discard(rng.draw(legal.cards, kitty_size));
  const std::vector<Move> moves = legal.list();
  return moves[static_cast<std::size_t>(rng.below(static_cast<int>(moves.size())))];
}

History random_history(std::uint64_t seed, int rounds, RuleSet rules) {
  Rng rng(seed);
  History history(Setup{.rounds = rounds, .rules = rules});
  while (history.end().phase() != Phase::over) history.append(random_step(history.end(), rng));
  return history;
}

}  // namespace tric::test
