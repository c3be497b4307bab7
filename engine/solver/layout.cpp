#include "engine/solver/layout.hpp"

#include "engine/cards/fast_path.hpp"

namespace tric::solving {

TRIC_FAST_PATH Node node_of(const CardPlay& play, Seat solo) {
  Node node;
  int first_suit = 0;
  if (has_trumps(play.contract)) {
    first_suit = static_cast<int>(trump_suit(play.contract));
    constexpr HouseRules of_play{HouseRule::free_trumping, HouseRule::overtrump};
    node.rules = HouseRules::from_bits(play.rules.house.bits() & of_play.bits());
  } else {
    node.kind = play.contract == Contract::no_trump ? Kind::no_trump : Kind::no_tricks;
  }
  node.place = play.trick.size;
  node.layout.solo = places_between(play.trick.leader, solo);
  node.layout.left = play.hands[play.turn()].size();

  CardSet in_play = play.hands[Seat::south] | play.hands[Seat::west] | play.hands[Seat::east];
  for (const Card card : play.trick) in_play.add(card);
  const auto add = [&](Card card, int place) {
    const int lane = (static_cast<int>(card.suit()) ^ first_suit) * Card::lane_bits;
    const Bits bit = Bits{1} << (lane + (in_play & CardSet::above(card)).size());
    node.layout.hands[static_cast<std::size_t>(place)] |= bit;
    node.layout.lengths += Bits{1} << (lane + 4 * place);
    return bit;
  };
  for (int place = 0; place < seat_count; ++place) {
    for (const Card card : play.hands[left_of(play.trick.leader, place)]) add(card, place);
    if (place < play.trick.size) {
      node.played = node.played.with(add(play.trick[place], place), place, node.kind);
    }
  }
  return node;
}

}  // namespace tric::solving
