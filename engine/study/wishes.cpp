#include "engine/study/wishes.hpp"

#include <algorithm>
#include <utility>

#include "engine/text/error.hpp"

// Dealing again until the wishes are met would never find a rare deal, nor tell that there is none.
// So the deals are counted, card by card within a suit and then suit by suit, and one is drawn
// backwards through those counts.
namespace tric {
namespace {

// The number of ways to give each seat so many cards.
struct Share {
  PerSeat<int> cards;
  double ways = 0;
};
using Shares = std::vector<Share>;

// The ways to take one share from each of several parts, by the cards that they add up to.
class Tally {
 public:
  explicit Tally(const PerSeat<int>& room) : room_(room), sums_{{{{}, 1}}} {}

  void add_part(Shares part) {
    Shares sums(index_of(room_) + 1);
    for (const Share& before : sums_.back()) {
      for (const Share& share : part) {
        const PerSeat<int> cards = plus(before.cards, share.cards);
        if (!fits(cards)) continue;
        Share& sum = sums[index_of(cards)];
        sum = {cards, sum.ways + before.ways * share.ways};
      }
    }
    std::erase_if(sums, [](const Share& sum) { return sum.ways == 0; });
    sums_.push_back(std::move(sums));
    parts_.push_back(std::move(part));
  }

  const Shares& sums() const { return sums_.back(); }
  bool reaches(const PerSeat<int>& total) const { return ways_to(total, sums()) > 0; }

  // The share of each part, in one of the ways to a `total` that it reaches.
  std::vector<PerSeat<int>> draw(PerSeat<int> total, Rng& rng) const {
    std::vector<PerSeat<int>> drawn(parts_.size());
    for (std::size_t part = parts_.size(); part-- > 0;) {
      double seen = 0;
      for (const Share& share : parts_[part]) {
        const double ways = share.ways * ways_to(plus(total, share.cards, -1), sums_[part]);
        seen += ways;
        if (ways > 0 && rng.unit() * seen < ways) drawn[part] = share.cards;
      }
      total = plus(total, drawn[part], -1);
    }
    return drawn;
  }

 private:
  static PerSeat<int> plus(PerSeat<int> cards, const PerSeat<int>& more, int sign = 1) {
    for (const Seat seat : all_seats) cards[seat] += sign * more[seat];
    return cards;
  }
  // Sums are in the order of their cards.
  static double ways_to(const PerSeat<int>& cards, const Shares& sums) {
    const auto found = std::lower_bound(
        sums.begin(), sums.end(), cards,
        [](const Share& sum, const PerSeat<int>& key) { return sum.cards.values < key.values; });
    return found != sums.end() && found->cards == cards ? found->ways : 0;
  }
  bool fits(const PerSeat<int>& cards) const {
    return std::ranges::all_of(all_seats, [&](Seat seat) { return cards[seat] <= room_[seat]; });
  }
  std::size_t index_of(const PerSeat<int>& cards) const {
    int index = 0;
    for (const Seat seat : all_seats) index = index * (room_[seat] + 1) + cards[seat];
    return static_cast<std::size_t>(index);
  }

  PerSeat<int> room_;
  std::vector<Shares> parts_;
  std::vector<Shares> sums_;  // of the first 0, 1, 2... parts
};

// Every deal that keeps the placed cards and meets the wishes.
class FittingDeals {
 public:
  FittingDeals(const Placed& placed, const std::vector<Wish>& wishes)
      : hands_(placed.hands), room_(room_in(placed)), pack_(room_) {
    free_ = CardSet::pack() - placed.aside;
    for (const CardSet hand : hands_) free_ -= hand;
    for (const Suit suit : all_suits) {
      Tally& cards = suits_.emplace_back(room_);
      for (const Card card : free_.in(suit)) {
        Shares places{{{}, 1}};
        for (const Seat seat : all_seats) places.emplace_back(Share{.ways = 1}).cards[seat] = 1;
        cards.add_part(meeting(wishes, CardSet::of(card), places));
      }
      pack_.add_part(meeting(wishes, CardSet::of(suit), cards.sums()));
    }
    // A wish about a card that is already placed is met or not, whatever is dealt.
    hopeless_ = std::ranges::any_of(
        wishes, [&](const Wish& wish) { return (wish.cards() & free_).empty() && !met(wish, {}); });
  }

  bool any() const { return !hopeless_ && pack_.reaches(room_); }

  PerSeat<CardSet> draw(Rng& rng) const {
    PerSeat<CardSet> hands = hands_;
    const std::vector<PerSeat<int>> lengths = pack_.draw(room_, rng);
    for (std::size_t suit = 0; suit < all_suits.size(); ++suit) {
      CardSet cards = free_.in(all_suits[suit]);
      for (const PerSeat<int>& place : suits_[suit].draw(lengths[suit], rng)) {
        for (const Seat seat : all_seats) {
          if (place[seat] == 1) hands[seat].add(cards.first());
        }
        cards.remove(cards.first());
      }
    }
    return hands;
  }

 private:
  static PerSeat<int> room_in(const Placed& placed) {
    PerSeat<int> room;
    for (const Seat seat : all_seats) room[seat] = placed.hand_size - placed.hands[seat].size();
    return room;
  }
  bool met(const Wish& wish, const PerSeat<int>& dealt) const {
    return wish.allows((hands_[wish.seat()] & wish.cards()).size() + dealt[wish.seat()]);
  }
  // Those shares of `cards` that meet every wish about just these cards.
  Shares meeting(const std::vector<Wish>& wishes, CardSet cards, Shares shares) const {
    for (const Wish& wish : wishes) {
      if (wish.cards() != cards) continue;
      std::erase_if(shares, [&](const Share& share) { return !met(wish, share.cards); });
    }
    return shares;
  }

  PerSeat<CardSet> hands_;
  PerSeat<int> room_;
  CardSet free_;
  std::vector<Tally> suits_;
  Tally pack_;
  bool hopeless_ = false;
};

// Leaves out each wish that the conflict does not need.
Text conflict_among(std::vector<Wish> wishes, const Placed& placed) {
  for (std::size_t index = wishes.size(); index-- > 0;) {
    std::vector<Wish> fewer = wishes;
    fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(index));
    if (!FittingDeals(placed, fewer).any()) wishes = std::move(fewer);
  }
  if (wishes.empty()) return msg("too few cards are left to fill the hands");
  std::vector<Text> words;
  words.reserve(wishes.size());
  for (const Wish& wish : wishes) words.push_back(wish.words());
  const Placed nothing{.hand_size = placed.hand_size};
  return FittingDeals(nothing, wishes).any()
             ? msg("no deal fits both the cards placed and this: {0}", joined(words, "; "))
             : msg("no deal fits this: {0}", joined(words, "; "));
}

}  // namespace

Text Wish::words() const {
  const Card card = cards_.first();
  if (cards_.size() == 1) {
    return least_ == 1 ? msg("{0} holds the {1}", seat_, card)
                       : msg("{0} does not hold the {1}", seat_, card);
  }
  const Suit suit = card.suit();
  if (most_ == 0) return msg("{0} has no {1:of}", seat_, suit);
  if (least_ == most_) return msg("{0} has exactly {1} × {2:symbol}", seat_, least_, suit);
  if (least_ == 0) return msg("{0} has at most {1} × {2:symbol}", seat_, most_, suit);
  if (most_ >= rank_count) return msg("{0} has at least {1} × {2:symbol}", seat_, least_, suit);
  return msg("{0} has {1} to {2} × {3:symbol}", seat_, least_, most_, suit);
}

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
