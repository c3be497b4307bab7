#pragma once

#include "engine/game/player_view.hpp"

namespace tric::test {

// Every card that the seat has seen in this round.
inline CardSet cards_known(const PlayerView& view) {
  CardSet cards = view.hand | view.kitty | view.out;
  for (const Card card : view.plays) cards.add(card);
  for (const Exchange& exchange : view.exchanges) {
    if (exchange.gave) cards.add(*exchange.gave);
    if (exchange.got) cards.add(*exchange.got);
  }
  return cards;
}

}  // namespace tric::test
