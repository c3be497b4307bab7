#include "engine/ai/belief/dealer.hpp"

#include "engine/ai/turn.hpp"
#include "engine/text/error.hpp"

namespace tric::ai {

// The states are: so many cards still to deal, so much room on the left, so much aside.
std::size_t Dealer::state(int cards, int left, int aside_room) const {
  const int index = (cards * (room_[0] + 1) + left) * (room_[aside] + 1) + aside_room;
  return static_cast<std::size_t>(index);
}

Dealer::Dealer(CardSet cards, const PerPlace<int>& room, const Odds& odds)
    : cards_(cards), room_(room), forks_(state(cards.size() + 1, 0, 0)) {
  constexpr double certain = 0x1p31;
  std::vector<double> ways(forks_.size());
  ways[state(0, 0, 0)] = 1;
  // Counted from the card that is dealt last.
  for (int count = 1; cards.any(); ++count) {
    const PerPlace<double>& of_card = odds[static_cast<std::size_t>(cards.last().index())];
    cards.remove(cards.last());
    for (int left = 0; left <= room[0]; ++left) {
      for (int spare = 0; spare <= room[aside]; ++spare) {
        const double to_left = left > 0 ? of_card[0] * ways[state(count - 1, left - 1, spare)] : 0;
        const double to_aside =
            spare > 0 ? of_card[aside] * ways[state(count - 1, left, spare - 1)] : 0;
        const double total = to_left + to_aside + of_card[1] * ways[state(count - 1, left, spare)];
        ways[state(count, left, spare)] = total;
        if (total == 0) continue;
        forks_[state(count, left, spare)] = {
            static_cast<std::uint32_t>(to_left / total * certain),
            static_cast<std::uint32_t>((to_left + to_aside) / total * certain)};
      }
    }
  }
  ways_ = ways[state(cards_.size(), room[0], room[aside])];
  if (ways_ == 0) throw Error(impossible_view());
}

PerPlace<CardSet> Dealer::deal(Rng& rng) const {
  const std::size_t card_step = state(1, 0, 0);
  const std::size_t left_step = state(0, 1, 0);
  std::size_t at = state(room_[0] + room_[1] + room_[aside], room_[0], room_[aside]);
  std::uint64_t left = 0;
  std::uint64_t spare = 0;
  for (const Card card : cards_) {
    const std::uint64_t luck = rng.next() >> 33U;
    const auto to_left = static_cast<std::uint64_t>(luck < forks_[at].left);
    const auto to_aside = static_cast<std::uint64_t>(luck < forks_[at].left_or_aside) - to_left;
    left |= to_left << card.index();
    spare |= to_aside << card.index();
    at -= card_step + to_left * left_step + to_aside;
  }
  return {CardSet(left), cards_ - CardSet(left | spare), CardSet(spare)};
}

}  // namespace tric::ai
