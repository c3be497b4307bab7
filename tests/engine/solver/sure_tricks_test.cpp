#include "engine/solver/sure_tricks.hpp"

#include <doctest/doctest.h>

#include "tests/engine/solver/brute_force.hpp"

namespace tric::test {
namespace {

// Deals again, within each suit, the cards that a proof says do not matter.
CardPlay with_small_cards_shuffled(CardPlay play, solving::Bits ranks, Rng& rng) {
  const CardSet all = play.hands[Seat::south] | play.hands[Seat::west] | play.hands[Seat::east];
  for (const Suit suit : all_suits) {
    CardSet small = all.in(suit);
    for (int n = CardSet(ranks).in(suit).size(); n > 0; --n) small.remove(small.last());
    CardSet undealt = small;
    for (const Seat seat : all_seats) {
      const CardSet dealt = rng.draw(undealt, (play.hands[seat] & small).size());
      play.hands[seat] = (play.hands[seat] - small) | dealt;
    }
  }
  return play;
}

// With spades as trumps, a layout's lanes are a CardSet's.
template <solving::Kind kind>
void check_sure_tricks(Contract contract, RuleSet rules) {
  Rng rng(mix_seed(rules.house.bits(), static_cast<std::uint64_t>(contract)));
  PerSeat<int> proofs;  // by solo's place
  for (int i = 0; i < 1000; ++i) {
    const int cards = 2 + rng.below(3);
    const CardPlay play = random_position(rng, cards, contract, rules);
    const solving::Layout layout = solving::node_of(play, Seat::south).layout;
    const int need = 1 + rng.below(cards);
    const std::optional<solving::Proof> proof = solving::settle<kind>(layout, need);
    if (!proof) continue;
    ++proofs[static_cast<Seat>(layout.solo)];
    for (const CardPlay& like : {play, with_small_cards_shuffled(play, proof->ranks, rng)}) {
      const int tricks = brute_force(like, Seat::south) - like.taken[Seat::south];
      REQUIRE_MESSAGE((tricks >= need) == proof->reached, describe(like));
    }
  }
  for (const int count : proofs) CHECK(count >= 20);
}

}  // namespace

TEST_CASE("solver: sure tricks are sure, and rest only on the ranks that they name") {
  using solving::Kind;
  check_sure_tricks<Kind::trumps>(Contract::spades, {});
  check_sure_tricks<Kind::trumps>(Contract::spades, {HouseRule::free_trumping});
  check_sure_tricks<Kind::trumps>(Contract::spades, {HouseRule::overtrump});
  check_sure_tricks<Kind::trumps>(Contract::spades,
                                  {HouseRule::free_trumping, HouseRule::overtrump});
  check_sure_tricks<Kind::no_trump>(Contract::no_trump, {});
}

}  // namespace tric::test
