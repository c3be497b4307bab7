#include "engine/game/card_play.hpp"

#include "engine/cards/fast_path.hpp"

namespace tric {

TRIC_FAST_PATH PerSeat<int> random_play_out(const CardPlay& start, Rng& rng) {
  CardPlay play = start;
  Rng own = rng;  // a copy can stay in a register
  while (!play.trick.empty()) play.play(own.pick(play.legal()));
  while (!play.finished()) {
    // A trick at a time, so that the compiler knows each card's place in it.
    Trick trick{.leader = play.trick.leader};
#pragma GCC unroll 3
    for (int place = 0; place < seat_count; ++place) {
      CardSet& hand = play.hands[trick.turn()];
      const Card card = own.pick(playable(hand, trick, play.contract, play.rules));
      hand.remove(card);
      trick.add(card);
    }
    play.trick.leader = trick.winner(play.contract);
    ++play.taken[play.trick.leader];
  }
  rng = own;
  return play.taken;
}

}  // namespace tric
