#include "engine/ideas/call_count.hpp"

#include <algorithm>

namespace tric {
namespace {

// Ace 4, king 3, queen 2, jack 1.
int high_marks(CardSet cards) {
  int marks = 0;
  for (const Card card : cards) marks += std::max(card.rank() - ten, 0);
  return marks;
}

// Two 4, three 3, four 2, five 1.
int low_marks(CardSet cards) {
  int marks = 0;
  for (const Card card : cards) marks += std::max(4 - card.rank(), 0);
  return marks;
}

}  // namespace

CallCount::CallCount(const PlayerView& view, Contract contract) {
  if (has_trumps(contract)) {
    for (const Card card : view.hand.in(trump_suit(contract))) cards += card.rank() >= jack ? 4 : 3;
    if (exchange_follows(contract, view.rules)) exchange = 3 * view.balance[view.seat];
  } else if (contract == Contract::no_trump) {
    cards = high_marks(view.hand);
    saving = -later_calls(view);
  } else {
    // Ten more cards add 8 or so to each of the other counts.
    start = view.hand.size() > first_seen ? 20 : 12;
    cards = low_marks(view.hand) - high_marks(view.hand);
    if (later_calls(view) > 0) saving = -3 - 2 * later_calls(view);
  }
}

int later_calls(const PlayerView& view) {
  if (view.rules.contains(HouseRule::repeat_contracts)) return 0;
  return (view.rounds - view.round) / seat_count;
}

}  // namespace tric
