#include "tests/engine/solver/brute_force.hpp"

#include <algorithm>

namespace tric::test {
namespace {

int alpha_beta(const CardPlay& play, Seat seat, int least, int most) {
  least = std::max(least, play.taken[seat]);
  most = std::min(most, play.taken[seat] + play.hands[play.turn()].size());
  if (least >= most) return least;
  const bool wants_more = (play.turn() == seat) != (play.contract == Contract::no_tricks);
  for (const Card card : play.legal()) {
    CardPlay next = play;
    next.play(card);
    (wants_more ? least : most) = std::clamp(alpha_beta(next, seat, least, most), least, most);
    if (least == most) break;
  }
  return wants_more ? least : most;
}

}  // namespace

int brute_force(const CardPlay& play, Seat seat) { return alpha_beta(play, seat, 0, hand_size); }

CardPlay random_position(Rng& rng, int cards, Contract contract, RuleSet rules) {
  CardSet pack = CardSet::pack();
  if (rng.below(2) == 0) {
    for (const Suit suit : all_suits) {
      CardSet of_suit = CardSet::of(suit);
      pack -= rng.draw(of_suit, std::min(rng.below(rank_count + 1), pack.size() - 3 * cards));
    }
  }
  CardPlay play{.contract = contract, .rules = rules};
  play.trick.leader = static_cast<Seat>(rng.below(seat_count));
  for (const Seat seat : all_seats) play.hands[seat] = rng.draw(pack, cards);
  for (int trick = cards; trick < hand_size; ++trick) {
    ++play.taken[static_cast<Seat>(rng.below(seat_count))];
  }
  return play;
}

std::string describe(const CardPlay& play) {
  std::string text = std::string(keyword(play.contract)) + ", rules " +
                     std::to_string(play.rules.house.bits()) + ", led by " +
                     std::string(keyword(play.trick.leader)) + ":";
  for (const Card card : play.trick) text += " " + to_string(card);
  for (const CardSet hand : play.hands) text += " / " + to_string(hand);
  return text;
}

}  // namespace tric::test
