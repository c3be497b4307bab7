#include "engine/game/card_play.hpp"

#include "engine/cards/fast_path.hpp"

namespace tric {

TRIC_FAST_PATH PerSeat<int> random_play_out(const CardPlay& start, Rng& rng) {
  CardPlay play = start;
  while (!play.finished()) play.play(rng.pick(play.legal()));
  return play.taken;
}

}  // namespace tric
