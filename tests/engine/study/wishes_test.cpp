#include "engine/study/wishes.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <map>
#include <string>

#include "engine/notation/words.hpp"
#include "engine/text/error.hpp"

namespace tric::test {
namespace {

bool granted(const std::vector<Wish>& wishes, const PerSeat<CardSet>& dealt) {
  return std::ranges::all_of(wishes, [&](const Wish& wish) {
    return wish.allows((dealt[wish.seat()] & wish.cards()).size());
  });
}

std::string deal_words(const PerSeat<CardSet>& dealt) {
  std::string words;
  for (const CardSet hand : dealt) words += to_string(hand) + '/';
  return words;
}

// Tries each free card in each hand and in none.
std::map<std::string, int> every_fitting_deal(const Placed& placed, CardSet free,
                                              const std::vector<Wish>& wishes) {
  std::map<std::string, int> deals;
  for (int code = 0; code < 1 << (2 * free.size()); ++code) {
    PerSeat<CardSet> dealt = placed.hands;
    int rest = code;
    for (const Card card : free) {
      if (rest % 4 < seat_count) dealt[static_cast<Seat>(rest % 4)].add(card);
      rest /= 4;
    }
    const auto full = [&](CardSet hand) { return hand.size() == placed.hand_size; };
    if (std::ranges::all_of(dealt, full) && granted(wishes, dealt)) deals[deal_words(dealt)] = 0;
  }
  return deals;
}

}  // namespace

TEST_CASE("every deal that fits the wishes comes as often as any other") {
  const CardSet free = parse_hand("AS KS 2S AH 3H 4D");
  Placed placed{.hands = {{parse_hand("QS"), parse_hand("5D"), {}}}, .hand_size = 2};
  placed.aside = CardSet::pack() - free - parse_hand("QS 5D");
  const std::vector wishes{Wish::length(Seat::west, Suit::hearts, 0, 0),
                           Wish::length(Seat::east, Suit::spades, 1, 13),
                           Wish::lacks(Seat::south, parse_card("AS"))};
  std::map<std::string, int> counts = every_fitting_deal(placed, free, wishes);
  REQUIRE(counts.size() == 79);
  constexpr int each = 20;
  Rng rng(1);
  for (std::size_t deal = 0; deal < each * counts.size(); ++deal) {
    ++counts.at(deal_words(deal_the_rest(placed, wishes, rng)));
  }
  double chi_squared = 0;
  for (const auto& [deal, count] : counts)
    chi_squared += (count - each) * (count - each) / double{each};
  CHECK(chi_squared < 122);  // a fair dealer stays below this 999 times in 1000
}

TEST_CASE("wishes that chance would never meet are met, and placed cards stay") {
  const Placed placed{
      .hands = {{parse_hand("2H 3H"), {}, {}}}, .aside = parse_hand("4H"), .hand_size = 16};
  const std::vector wishes{Wish::length(Seat::south, Suit::spades, 13, 13),
                           Wish::length(Seat::west, Suit::diamonds, 13, 13),
                           Wish::holds(Seat::east, parse_card("AC"))};
  Rng rng(2);
  const PerSeat<CardSet> dealt = deal_the_rest(placed, wishes, rng);
  CHECK(granted(wishes, dealt));
  CHECK(dealt[Seat::south].contains(parse_hand("2H 3H")));
  const CardSet all = dealt[Seat::south] | dealt[Seat::west] | dealt[Seat::east];
  CHECK(all.size() == 48);
  CHECK_FALSE(all.contains(parse_card("4H")));
}

TEST_CASE("wishes that no deal meets are refused, with only those in conflict") {
  Rng rng(3);
  const auto no_hearts = [](Seat seat) { return Wish::length(seat, Suit::hearts, 0, 0); };
  const Wish harmless = Wish::holds(Seat::east, parse_card("AS"));
  CHECK_THROWS_WITH(
      deal_the_rest(
          {.hand_size = 16},
          {no_hearts(Seat::south), harmless, no_hearts(Seat::west), no_hearts(Seat::east)}, rng),
      "no deal fits this: south has no hearts; west has no hearts; east has no hearts");
  const Placed placed{.hands = {{CardSet(), parse_hand("2H AS"), {}}}, .hand_size = 3};
  CHECK_THROWS_WITH(deal_the_rest(placed, {no_hearts(Seat::west)}, rng),
                    "no deal fits both the cards placed and this: west has no hearts");
  CHECK_THROWS_WITH(deal_the_rest(placed, {no_hearts(Seat::south), harmless}, rng),
                    "no deal fits both the cards placed and this: east holds the AS");
  CHECK_THROWS_WITH(deal_the_rest({.hands = placed.hands, .hand_size = 1}, {}, rng),
                    "west has more cards than a hand holds, which is 1");
  CHECK_THROWS_WITH(deal_the_rest({.aside = parse_hand("AKQJT..."), .hand_size = 16}, {}, rng),
                    "too few cards are left to fill the hands");
}

}  // namespace tric::test
