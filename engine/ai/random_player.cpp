#include "engine/ai/random_player.hpp"

#include "engine/ai/turn.hpp"
#include "engine/cards/rng.hpp"

namespace tric {

Decision random_decision(const PlayerView& view) {
  if (view.legal.forced()) return forced_decision(view);
  Rng rng(view.seed);
  std::vector<Move> moves = view.legal.list();
  if (view.phase == Phase::discard) {
    CardSet hand = view.legal.cards;
    moves = {Move::discard(rng.draw(hand, kitty_size))};
  }
  const Move chosen = moves[static_cast<std::size_t>(rng.below(static_cast<int>(moves.size())))];
  Decision decision{.move = chosen,
                    .why = msg("Picked at random from the legal moves."),
                    .candidates = {{.move = chosen}},
                    .seed = view.seed};
  for (const Move& move : moves) {
    if (move != chosen) decision.candidates.push_back({.move = move});
  }
  return decision;
}

Decision RandomPlayer::decide(const PlayerView& view, const Thinking& /*thinking*/) {
  require_turn(view);
  Decision decision = random_decision(view);
  decision.player = "random";
  return decision;
}

}  // namespace tric
