#include "engine/study/wishes.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "engine/rules/rule_set.hpp"
#include "engine/text/error.hpp"

// Dealing again until the wishes are met would never find a rare deal, nor tell that there is none.
// So the deals are counted, card by card within a suit and then suit by suit, and one is drawn
// backwards through those counts.
namespace tric {
namespace {

// A number of cards for each seat, a byte each, so that they are added and compared all at once.
using Counts = unsigned;
constexpr Counts one_for(Seat seat) { return 1U << (8 * static_cast<unsigned>(seat)); }
constexpr int count_for(Seat seat, Counts counts) {
  return static_cast<int>(counts / one_for(seat) % 256);
}

// The number of ways to give each seat so many cards.
struct Share {
  Counts cards = 0;
  double ways = 0;
};
using Shares = std::vector<Share>;  // in the order of their counts

double ways_to(Counts cards, const Shares& shares) {
  const auto found = std::ranges::lower_bound(shares, cards, {}, &Share::cards);
  return found != shares.end() && found->cards == cards ? found->ways : 0;
}

// The ways to take a share from each, by their sum, where that is within `room`.
Shares combined(const Shares& one, const Shares& other, Counts room) {
  constexpr Counts tops = 0x80'8080;
  constexpr unsigned side = hand_size + 1;
  const auto index_of = [](Counts cards) {
    return ((cards >> 16U) * side + (cards >> 8U) % 256) * side + cards % 256;
  };
  Shares sums(index_of(room) + 1);
  for (const Share& first : one) {
    for (const Share& second : other) {
      const Counts cards = first.cards + second.cards;
      // A byte keeps its top bit unless more is taken from it than there is room for.
      if ((((room | tops) - cards) & tops) != tops) continue;
      Share& sum = sums[index_of(cards)];
      sum = {cards, sum.ways + first.ways * second.ways};
    }
  }
  std::erase_if(sums, [](const Share& sum) { return sum.ways == 0; });
  return sums;
}

// The share of `one` in a random one of the ways in which the two add up to `total`.
Counts draw_share(const Shares& one, const Shares& other, Counts total, Rng& rng) {
  Counts drawn = 0;
  double seen = 0;
  for (const Share& share : one) {
    const double ways = share.ways * ways_to(total - share.cards, other);
    seen += ways;
    if (ways > 0 && rng.unit() * seen < ways) drawn = share.cards;
  }
  return drawn;
}

// Every deal that keeps the placed cards and meets the wishes.
class FittingDeals {
 public:
  FittingDeals(const Placed& placed, std::vector<Wish> wishes)
      : hands_(placed.hands), wishes_(std::move(wishes)), free_(CardSet::pack() - placed.aside) {
    for (const Seat seat : all_seats) {
      free_ -= hands_[seat];
      room_ += one_for(seat) * static_cast<unsigned>(placed.hand_size - hands_[seat].size());
    }
    for (const Suit suit : all_suits) {
      Shares so_far{{0, 1}};
      for (const Card card : free_.in(suit)) {
        below_[card.index()] = so_far;
        so_far = combined(so_far, places_of(card), room_);
      }
      suits_.push_back(meeting(CardSet::of(suit), so_far));
    }
    majors_ = combined(suits_[0], suits_[1], room_);
    minors_ = combined(suits_[2], suits_[3], room_);
  }

  bool any() const {
    // A wish about a card that is already placed is met or not, whatever is dealt.
    const auto hopeless = [&](const Wish& wish) {
      return (wish.cards() & free_).empty() && !met(wish, 0);
    };
    const auto completed = [&](const Share& share) {
      return ways_to(room_ - share.cards, minors_) > 0;
    };
    return std::ranges::none_of(wishes_, hopeless) && std::ranges::any_of(majors_, completed);
  }

  PerSeat<CardSet> draw(Rng& rng) const {
    const Counts majors = draw_share(majors_, minors_, room_, rng);
    const Counts spades = draw_share(suits_[0], suits_[1], majors, rng);
    const Counts diamonds = draw_share(suits_[2], suits_[3], room_ - majors, rng);
    std::array left{spades, majors - spades, diamonds, room_ - majors - diamonds};
    PerSeat<CardSet> hands = hands_;
    for (const Card card : sorted(free_)) {
      Counts& of_suit = left[static_cast<std::size_t>(card.suit())];
      const Counts place = draw_share(places_of(card), below_.at(card.index()), of_suit, rng);
      of_suit -= place;
      for (const Seat seat : all_seats) {
        if (place == one_for(seat)) hands[seat].add(card);
      }
    }
    return hands;
  }

 private:
  bool met(const Wish& wish, Counts dealt) const {
    return wish.allows((hands_[wish.seat()] & wish.cards()).size() + count_for(wish.seat(), dealt));
  }
  // Those shares of `cards` that meet every wish about just these cards.
  Shares meeting(CardSet cards, Shares shares) const {
    for (const Wish& wish : wishes_) {
      if (wish.cards() != cards) continue;
      std::erase_if(shares, [&](const Share& share) { return !met(wish, share.cards); });
    }
    return shares;
  }
  Shares places_of(Card card) const {
    Shares places{{0, 1}};
    for (const Seat seat : all_seats) places.push_back({one_for(seat), 1});
    return meeting(CardSet::of(card), places);
  }

  PerSeat<CardSet> hands_;
  std::vector<Wish> wishes_;
  CardSet free_;
  Counts room_ = 0;
  std::map<int, Shares> below_;  // by a free card's index: of the lower free cards of its suit
  std::vector<Shares> suits_;
  Shares majors_;  // spades and hearts together
  Shares minors_;
};

// Leaves out each wish that the conflict does not need.
Text conflict_among(std::vector<Wish> wishes, const Placed& placed) {
  for (std::size_t index = wishes.size(); index-- > 0;) {
    std::vector<Wish> fewer = wishes;
    fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(index));
    if (!FittingDeals(placed, fewer).any()) wishes = std::move(fewer);
  }
  if (wishes.empty()) return msg("too few cards are left to fill the hands");
  const Placed nothing{.hand_size = placed.hand_size};
  return FittingDeals(nothing, wishes).any()
             ? msg("no deal fits both the cards placed and this: {0}", words_of(wishes))
             : msg("no deal fits this: {0}", words_of(wishes));
}

}  // namespace

PerSeat<CardSet> deal_the_rest(const Placed& placed, const std::vector<Wish>& wishes, Rng& rng) {
  for (const Seat seat : all_seats) {
    if (placed.hands[seat].size() > placed.hand_size) {
      throw Error(
          msg("{0} has more cards than a hand holds, which is {1}", seat, placed.hand_size));
    }
  }
  const FittingDeals deals(placed, wishes);
  if (!deals.any()) throw Error(conflict_among(wishes, placed));
  return deals.draw(rng);
}

}  // namespace tric
