#include <array>
#include <utility>

#include "engine/ai/pupil/maxim.hpp"

namespace tric::pupil {
namespace {

constexpr int highest_low_rank = 4;  // the six

bool is_open(const Situation& now, Contract contract) {
  return now.view.legal.contracts.contains(contract);
}

// Of two that are as long, the one with the higher cards.
std::optional<Suit> longest_open_suit(const Situation& now) {
  const auto merit = [&](Suit suit) {
    return std::pair(now.hand.in(suit).size(), now.hand.lane(suit));
  };
  std::optional<Suit> longest;
  for (const Suit suit : all_suits) {
    if (is_open(now, contract_in(suit)) && (!longest || merit(suit) > merit(*longest))) {
      longest = suit;
    }
  }
  return longest;
}

int longest_open_length(const Situation& now) {
  const std::optional<Suit> suit = longest_open_suit(now);
  return suit ? now.hand.in(*suit).size() : 0;
}

struct Heights {
  int high = 0;
  int low = 0;

  explicit Heights(CardSet hand) {
    for (const Card card : hand) {
      if (card.rank() >= jack) ++high;
      if (card.rank() <= highest_low_rank) ++low;
    }
  }
  Text fact() const {
    return msg("Cards from the jack up: {0}; from the six down: {1}.", high, low);
  }
};

MaybeAdvice call_the_longest_suit(const Situation& now) {
  const std::optional<Suit> suit = longest_open_suit(now);
  if (!suit) return {};
  return Advice{Move::call(contract_in(*suit)),
                msg("{0:title}: {1} of the {2} cards that you see, and no open suit has more.",
                    *suit, now.hand.in(*suit).size(), now.hand.size())};
}

// How far up the caller is, or down, if calling a suit would bring the exchange.
int at_stake(const Situation& now) {
  return exchange_follows(Contract::spades, now.view.rules) ? now.view.balance[now.view.seat] : 0;
}

MaybeAdvice call_a_suit_when_up(const Situation& now) {
  MaybeAdvice advice = at_stake(now) > 0 ? call_the_longest_suit(now) : MaybeAdvice();
  if (!advice) return {};
  advice->why = joined(
      {msg("You are {0} up, and only a suit brings the exchange.", at_stake(now)), advice->why});
  return advice;
}

MaybeAdvice call_no_suit_when_down(const Situation& now) {
  if (at_stake(now) >= 0) return {};
  const Heights heights(now.hand);
  std::array contracts{Contract::no_tricks, Contract::no_trump};
  if (heights.high > heights.low) std::swap(contracts[0], contracts[1]);
  for (const Contract contract : contracts) {
    if (!is_open(now, contract)) continue;
    return Advice{Move::call(contract),
                  msg("You are {0} down, and {1} has no exchange.", -at_stake(now), contract)};
  }
  return {};
}

// Three cards of six, or five of sixteen.
MaybeAdvice call_a_long_suit(const Situation& now) {
  if (longest_open_length(now) < (now.hand.size() == first_seen ? 3 : 5)) return {};
  return call_the_longest_suit(now);
}

MaybeAdvice call_no_trump_on_high_cards(const Situation& now) {
  const Heights heights(now.hand);
  if (!is_open(now, Contract::no_trump) || heights.high <= heights.low) return {};
  return Advice{Move::call(Contract::no_trump), heights.fact()};
}

MaybeAdvice call_no_tricks_on_low_cards(const Situation& now) {
  const Heights heights(now.hand);
  if (!is_open(now, Contract::no_tricks) || heights.low <= heights.high) return {};
  return Advice{Move::call(Contract::no_tricks), heights.fact()};
}

MaybeAdvice spend_a_contract_without_trumps(const Situation& now) {
  if (4 * longest_open_length(now) >= now.hand.size()) return {};
  for (const Contract contract : {Contract::no_tricks, Contract::no_trump}) {
    if (!is_open(now, contract)) continue;
    return Advice{Move::call(contract),
                  msg("No open suit makes up a quarter of your cards, so use up {0}.", contract)};
  }
  return {};
}

}  // namespace

Maxims calling() {
  static constexpr std::array maxims{
      Maxim{Idea::use_exchange, call_a_suit_when_up},
      Maxim{Idea::dodge_exchange, call_no_suit_when_down},
      Maxim{Idea::call_length, call_a_long_suit},
      Maxim{Idea::call_high, call_no_trump_on_high_cards},
      Maxim{Idea::call_low, call_no_tricks_on_low_cards},
      Maxim{Idea::spend_contract, spend_a_contract_without_trumps},
      Maxim{Idea::call_length, call_the_longest_suit},
  };
  return maxims;
}

}  // namespace tric::pupil
