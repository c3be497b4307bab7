#pragma once

#include "engine/game/player_view.hpp"

namespace tric {

// A way to value the cards for a call. Five of its marks are worth about a point, and the contract
// that counts most is the one to call.
struct CallCount {
  CallCount(const PlayerView& view, Contract contract);

  int start = 0;     // No tricks favours the caller
  int cards = 0;     // what the cards that are seen add
  int exchange = 0;  // for a suit, when up or down
  int saving = 0;    // for using No trump or No tricks up while calls are still to come

  int total() const { return start + cards + exchange + saving; }
};

// 0 for a suit, 1 for No trump, 2 for No tricks.
constexpr std::size_t kind_of_call(Contract contract) {
  return has_trumps(contract) ? 0 : contract == Contract::no_trump ? 1 : 2;
}

// How many more calls the caller has after this one, for which a contract could be saved.
int later_calls(const PlayerView& view);

}  // namespace tric
