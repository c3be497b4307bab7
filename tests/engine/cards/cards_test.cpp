#include <doctest/doctest.h>

#include <array>

#include "engine/cards/contract.hpp"
#include "engine/cards/rng.hpp"
#include "engine/cards/seat.hpp"

namespace tric {

TEST_CASE("a card has one form for records and one for people") {
  CHECK(to_string(Card(Suit::hearts, ten)) == "TH");
  CHECK(label(Card(Suit::hearts, ten)) == "10♥");
  CHECK(to_string(Card(Suit::clubs, 0)) == "2C");
  CHECK(label(Card(Suit::spades, ace)) == "A♠");
}

TEST_CASE("the pack is 52 cards, and each suit splits around any of its cards") {
  int count = 0;
  for (const Card card : CardSet::pack()) {
    CHECK(CardSet::pack().nth(count++) == card);
    CHECK(Card(card.suit(), card.rank()) == card);
    CHECK(CardSet::below(card).size() == card.rank());
    CHECK(CardSet::above(card).size() == ace - card.rank());
    CHECK((CardSet::below(card) | CardSet{card} | CardSet::above(card)) ==
          CardSet::of(card.suit()));
  }
  CHECK(count == 52);
}

TEST_CASE("the nth card of any set is the one that counting reaches") {
  Rng rng(12);
  for (int trial = 0; trial < 500; ++trial) {
    CardSet pack = CardSet::pack();
    const CardSet cards = rng.draw(pack, 1 + trial % 52);
    int count = 0;
    for (const Card card : cards) REQUIRE(cards.nth(count++) == card);
    CHECK(count == 1 + trial % 52);
  }
}

TEST_CASE("card sets combine as sets, and are written as a hand is held") {
  const Card two_s(Suit::spades, 0);
  const Card ace_s(Suit::spades, ace);
  const Card king_c(Suit::clubs, king);
  const CardSet left{two_s, ace_s};
  const CardSet right{ace_s, king_c};
  CHECK(to_string(left | right) == "AS 2S KC");
  CHECK(to_string(left & right) == "AS");
  CHECK(to_string(left ^ right) == "2S KC");
  CHECK(to_string(left - right) == "2S");
  CHECK(left.first() == two_s);
  CHECK(left.last() == ace_s);
  CHECK(right.lane(Suit::clubs) == 1U << 11U);
  CHECK(left.contains(CardSet()));
  CHECK_FALSE(left.contains(right));
}

TEST_CASE("seats go clockwise") {
  CHECK(left_of(Seat::south) == Seat::west);
  CHECK(left_of(Seat::east) == Seat::south);
  CHECK(right_of(Seat::south) == Seat::east);
  CHECK(places_between(Seat::east, Seat::west) == 2);
}

TEST_CASE("only the four suit contracts have trumps") {
  for (const Suit suit : all_suits) CHECK(trumps(contract_in(suit)) == CardSet::of(suit));
  CHECK(trumps(Contract::no_trump).empty());
  CHECK(trumps(Contract::no_tricks).empty());
}

TEST_CASE("the generator gives SplitMix64's sequence") {
  Rng rng(0);
  CHECK(rng.next() == 0xe220'a839'7b1d'cdaf);
  CHECK(rng.next() == 0x6e78'9e6a'a1b9'65f4);
}

TEST_CASE("drawing takes each card about equally often") {
  Rng rng(7);
  std::array<int, 64> drawn{};
  for (int trial = 0; trial < 4000; ++trial) {
    CardSet pack = CardSet::pack();
    const CardSet hand = rng.draw(pack, 13);
    REQUIRE((hand ^ pack) == CardSet::pack());
    for (const Card card : hand) ++drawn.at(static_cast<std::size_t>(card.index()));
  }
  // 1000 expected, with a standard deviation of 27.
  for (const Card card : CardSet::pack()) {
    CHECK(drawn.at(static_cast<std::size_t>(card.index())) > 880);
    CHECK(drawn.at(static_cast<std::size_t>(card.index())) < 1120);
  }
}

}  // namespace tric
