#include "engine/game/deal.hpp"

#include <algorithm>

namespace tric {
namespace {

std::vector<Text> shared_cards(const PerSeat<CardSet>& hands) {
  std::vector<Text> found;
  for (const Seat seat : all_seats) {
    const CardSet shared = hands[seat] & hands[left_of(seat)];
    if (shared.any())
      found.push_back(msg("{0} and {1} both hold {2}", seat, left_of(seat), shared));
  }
  return found;
}

CardSet all_of(const PerSeat<CardSet>& hands) {
  return hands[Seat::south] | hands[Seat::west] | hands[Seat::east];
}

void check_unseen(const Deal& deal, std::vector<Text>& found) {
  const Unseen& unseen = *deal.unseen;
  for (const Seat seat : all_seats) {
    if (const CardSet both = deal.hands[seat] & unseen.kitty; both.any()) {
      found.push_back(msg("{0} can't be both in the kitty and in the hand of {1}", both, seat));
    }
  }
  if (unseen.kitty.size() > kitty_size) {
    found.push_back(msg("the kitty needs four cards, not {0}", unseen.kitty.size()));
  }
  const auto whole = [](CardSet hand) { return hand.size() == hand_size; };
  const int kept = all_of(unseen.kept).size();
  if (kept != 0 && (kept != 2 * hand_size || std::ranges::count_if(unseen.kept, whole) != 2)) {
    found.push_back(msg("the hands kept must be those of the two who don't call, 16 cards each"));
  }
}

}  // namespace

CardSet Deal::kitty() const {
  return unseen && !has_whole_hands() ? unseen->kitty : CardSet::pack() - all_of(hands);
}

bool Deal::has_whole_hands() const { return all_of(hands).size() == seat_count * hand_size; }

Deal unseen_deal() {
  Deal deal;
  deal.unseen.edit();
  return deal;
}

Deal shuffled_deal(Rng& rng) {
  Deal deal;
  CardSet pack = CardSet::pack();
  for (const Seat seat : all_seats) {
    deal.first_six[seat] = rng.draw(pack, first_seen);
    deal.hands[seat] = deal.first_six[seat] | rng.draw(pack, hand_size - first_seen);
  }
  return deal;
}

Deal seeded_deal(std::uint64_t seed, int round) {
  Rng rng(mix_seed(seed, static_cast<std::uint64_t>(round)));
  return shuffled_deal(rng);
}

std::vector<Text> problems(const Deal& deal) {
  std::vector<Text> found = shared_cards(deal.hands);
  for (const Seat seat : all_seats) {
    const CardSet hand = deal.hands[seat];
    const CardSet six = deal.first_six[seat];
    if (deal.unseen ? hand.size() > hand_size : hand.size() != hand_size) {
      found.push_back(msg_n("{1} has {0} card, and needs 16", "{1} has {0} cards, and needs 16",
                            hand.size(), seat));
    } else if ((six.any() || !deal.unseen) && (six.size() != first_seen || !hand.contains(six))) {
      found.push_back(msg("the first six cards of {0} must be six cards of that hand", seat));
    }
  }
  if (deal.unseen) check_unseen(deal, found);
  return found;
}

std::vector<Text> problems(const Position& position, const RuleSet& rules) {
  std::vector<Text> found = shared_cards(position.hands);
  const int south = position.hands[Seat::south].size();
  const int west = position.hands[Seat::west].size();
  const int east = position.hands[Seat::east].size();
  const int taken = sum(position.taken);
  if (south != west || south != east) {
    found.push_back(
        msg("the hands must be the same size, but {0} has {1}, {2} has {3} and {4} has {5}",
            Seat::south, south, Seat::west, west, Seat::east, east));
  } else if (south < 1 || south > hand_size) {
    found.push_back(msg("each hand needs 1 to 16 cards, not {0}", south));
  } else if (*std::min_element(position.taken.begin(), position.taken.end()) < 0) {
    found.push_back(msg("the tricks taken can't be fewer than 0"));
  } else if (taken != 0 && taken + south != hand_size) {
    found.push_back(msg("the tricks taken add up to {0}; with hands of {1} they must add up to {2}",
                        taken, south, hand_size - south));
  }
  if (!open_contracts({}, rules).contains(position.contract)) {
    found.push_back(not_a_suit(position.contract));
  }
  return found;
}

}  // namespace tric
