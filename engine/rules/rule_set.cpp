#include "engine/rules/rule_set.hpp"

#include <algorithm>
#include <functional>

namespace tric {
namespace {

// Without `repeat-contracts` a match ends, at the latest, when everyone has called everything.
int most_rounds(const RuleSet& rules) {
  return rules.contains(HouseRule::repeat_contracts)
             ? max_rounds
             : seat_count * open_contracts({}, rules).size();
}

constexpr std::string_view word_for(HouseRule rule) {
  switch (rule) {
    case HouseRule::free_trumping: return "free-trumping";
    case HouseRule::overtrump: return "overtrump";
    case HouseRule::gift_counts: return "gift-counts";
    case HouseRule::trump_returns_highest: return "trump-returns-highest";
    case HouseRule::hidden_kitty: return "hidden-kitty";
    case HouseRule::discard_first: return "discard-first";
    case HouseRule::dealer_calls: return "dealer-calls";
    case HouseRule::call_on_sixteen: return "call-on-sixteen";
    case HouseRule::exchange_first: return "exchange-first";
    case HouseRule::no_exchange: return "no-exchange";
    case HouseRule::suits_only: return "suits-only";
    case HouseRule::repeat_contracts: return "repeat-contracts";
    case HouseRule::twelve_wins: return "twelve-wins";
  }
  return {};
}
static_assert(word_for(static_cast<HouseRule>(all_house_rules.size())).empty(),
              "all_house_rules lacks a rule");

}  // namespace

std::string_view keyword(HouseRule rule) { return word_for(rule); }

Text title(HouseRule rule) {
  switch (rule) {
    case HouseRule::free_trumping: return msg("Free trumping");
    case HouseRule::overtrump: return msg("Overtrump");
    case HouseRule::gift_counts: return msg("Gift counts");
    case HouseRule::trump_returns_highest: return msg("Trump returns highest");
    case HouseRule::hidden_kitty: return msg("Hidden kitty");
    case HouseRule::discard_first: return msg("Discard first");
    case HouseRule::dealer_calls: return msg("Dealer calls");
    case HouseRule::call_on_sixteen: return msg("Call on sixteen");
    case HouseRule::exchange_first: return msg("Exchange first");
    case HouseRule::no_exchange: return msg("No exchange");
    case HouseRule::suits_only: return msg("Suits only");
    case HouseRule::repeat_contracts: return msg("Repeat contracts");
    case HouseRule::twelve_wins: return msg("Twelve wins");
  }
  return {};
}

Text description(HouseRule rule) {
  switch (rule) {
    case HouseRule::free_trumping: return msg("Without the suit led, any card will do.");
    case HouseRule::overtrump:
      return msg("Whoever plays a trump must top the trumps on the table if they can.");
    case HouseRule::gift_counts:
      return msg("A gift comes back unless the receiver has a higher card of its suit.");
    case HouseRule::trump_returns_highest:
      return msg("A trump given fetches the receiver's highest trump, with no choice.");
    case HouseRule::hidden_kitty: return msg("The kitty is shown to the caller alone.");
    case HouseRule::discard_first: return msg("The caller discards before seeing the kitty.");
    case HouseRule::dealer_calls:
      return msg("The dealer calls the contract, and the next player leads.");
    case HouseRule::call_on_sixteen: return msg("All 16 cards are picked up before the call.");
    case HouseRule::exchange_first:
      return msg("Cards are exchanged before the call, with all 16 in hand and no trumps yet.");
    case HouseRule::no_exchange: return msg("No cards are exchanged, whoever is up or down.");
    case HouseRule::suits_only: return msg("Every contract names a trump suit.");
    case HouseRule::repeat_contracts: return msg("Calling a contract does not use it up.");
    case HouseRule::twelve_wins:
      return msg("Taking 12 tricks in a round wins the match at once, except in No tricks.");
  }
  return {};
}

std::string to_string(const Quotas& quotas) {
  return std::to_string(quotas[0]) + ' ' + std::to_string(quotas[1]) + ' ' +
         std::to_string(quotas[2]);
}

std::vector<Text> problems(const Quotas& quotas) {
  const std::int64_t total = std::int64_t{quotas[0]} + quotas[1] + quotas[2];
  if (const int least = std::ranges::min(quotas); least < 1) {
    return {msg("each quota must be at least 1, not {0}", least)};
  }
  if (total != hand_size) {
    return {msg("the quotas must add up to 16, but {0} add up to {1}", to_string(quotas), total)};
  }
  Quotas falling = quotas;
  std::ranges::sort(falling, std::greater());
  if (falling != quotas) {
    return {msg("the quotas start with the caller's and may not rise: {0}, not {1}",
                to_string(falling), to_string(quotas))};
  }
  return {};
}

std::vector<Text> problems(const RuleSet& rules) {
  std::vector<Text> found = problems(rules.quotas);
  if (rules.contains(HouseRule::exchange_first) && rules.contains(HouseRule::no_exchange)) {
    found.push_back(
        msg("{0} and {1} can't go together: one moves the exchange, and the other "
            "does away with it",
            keyword(HouseRule::exchange_first), keyword(HouseRule::no_exchange)));
  }
  return found;
}

std::vector<Text> problems(const RuleSet& rules, int rounds) {
  std::vector<Text> found = problems(rules);
  const int most = most_rounds(rules);
  if (rounds < seat_count || rounds > max_rounds || rounds % seat_count != 0) {
    found.push_back(
        msg("the rounds of a match are a multiple of 3, from 3 to {0}, not {1}", most, rounds));
  } else if (rounds > most && rules.contains(HouseRule::suits_only)) {
    found.push_back(msg("with {0} the contracts run out after {1} rounds: a match of {2} needs {3}",
                        keyword(HouseRule::suits_only), most, rounds,
                        keyword(HouseRule::repeat_contracts)));
  } else if (rounds > most) {
    found.push_back(msg("the contracts run out after {0} rounds: a match of {1} needs {2}", most,
                        rounds, keyword(HouseRule::repeat_contracts)));
  }
  return found;
}

std::vector<int> allowed_lengths(const RuleSet& rules) {
  std::vector<int> lengths;
  for (int rounds = seat_count; rounds <= most_rounds(rules); rounds += seat_count) {
    lengths.push_back(rounds);
  }
  return lengths;
}

int most_used(Seat seat, Seat caller, int rounds, const RuleSet& rules) {
  const int calls = (rounds - places_between(caller, seat) + seat_count - 1) / seat_count;
  return open_contracts({}, rules).size() -
         (rules.contains(HouseRule::repeat_contracts) ? 0 : calls);
}

Text not_a_suit(Contract contract) {
  return msg("{0} can't be called: with {1} the contract must be a suit", contract,
             keyword(HouseRule::suits_only));
}

}  // namespace tric
