#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "engine/cards/enum_set.hpp"
#include "engine/text/text.hpp"

namespace tric {

inline constexpr int hand_size = 16;  // also the tricks in a round
inline constexpr int first_seen = 6;  // the cards on which the contract is called
inline constexpr int kitty_size = 4;  // also the cards in the discard
inline constexpr int max_rounds = 60;

enum class HouseRule : std::uint8_t {
  free_trumping,
  overtrump,
  gift_counts,
  trump_returns_highest,
  hidden_kitty,
  discard_first,
  dealer_calls,
  call_on_sixteen,
  exchange_first,
  no_exchange,
  suits_only,
  repeat_contracts,
  twelve_wins,
};
inline constexpr std::array all_house_rules{
    HouseRule::free_trumping,  HouseRule::overtrump,
    HouseRule::gift_counts,    HouseRule::trump_returns_highest,
    HouseRule::hidden_kitty,   HouseRule::discard_first,
    HouseRule::dealer_calls,   HouseRule::call_on_sixteen,
    HouseRule::exchange_first, HouseRule::no_exchange,
    HouseRule::suits_only,     HouseRule::repeat_contracts,
    HouseRule::twelve_wins};
using HouseRules = EnumSet<HouseRule>;
static_assert(all_house_rules.size() <= HouseRules::capacity);

std::string_view keyword(HouseRule rule);
Text title(HouseRule rule);
Text description(HouseRule rule);

// Rule 3, in playing order from the caller.
using Quotas = std::array<int, seat_count>;
inline constexpr Quotas standard_quotas{8, 5, 3};
std::string to_string(const Quotas& quotas);  // "9 5 2"

// The rules in force, as one value. RuleSet() is the standard game.
struct RuleSet {
  HouseRules house;
  Quotas quotas = standard_quotas;

  constexpr RuleSet() = default;
  constexpr RuleSet(std::initializer_list<HouseRule> rules) : house(rules) {}
  constexpr RuleSet(HouseRules rules, const Quotas& numbers) : house(rules), quotas(numbers) {}

  constexpr bool contains(HouseRule rule) const { return house.contains(rule); }
  constexpr bool operator==(const RuleSet&) const = default;
};

// Everything that is wrong with them; empty if they can be played.
std::vector<Text> problems(const Quotas& quotas);
std::vector<Text> problems(const RuleSet& rules);
std::vector<Text> problems(const RuleSet& rules, int rounds);

// Every number of rounds that a match may have, the fewest first.
std::vector<int> allowed_lengths(const RuleSet& rules);

// Rule 3: who calls when `dealer` deals, and the other way round.
constexpr Seat caller_for(Seat dealer, const RuleSet& rules) {
  return rules.contains(HouseRule::dealer_calls) ? dealer : left_of(dealer);
}
constexpr Seat dealer_for(Seat caller, const RuleSet& rules) {
  return rules.contains(HouseRule::dealer_calls) ? caller : right_of(caller);
}
// Who deals first in a new match, so that south is the first to call.
constexpr Seat opening_dealer(const RuleSet& rules) { return dealer_for(Seat::south, rules); }
// Rule 8: who leads to the first trick.
constexpr Seat opening_leader(Seat caller, const RuleSet& rules) {
  return left_of(dealer_for(caller, rules));
}

// Rule 4: how many of their cards the players have seen when the contract is called.
constexpr int seen_at_call(const RuleSet& rules) {
  const bool all =
      rules.contains(HouseRule::call_on_sixteen) || rules.contains(HouseRule::exchange_first);
  return all ? hand_size : first_seen;
}

// Rule 4: the contracts open to a player who has called `used`.
constexpr ContractSet open_contracts(ContractSet used, const RuleSet& rules) {
  ContractSet open;
  for (const Contract contract : all_contracts) {
    if ((has_trumps(contract) || !rules.contains(HouseRule::suits_only)) &&
        (!used.contains(contract) || rules.contains(HouseRule::repeat_contracts))) {
      open.add(contract);
    }
  }
  return open;
}
// Rule 4: the most contracts that a seat can have used and still have one for each of its calls,
// when `rounds` are yet to be called and `caller` calls in the first of them.
int most_used(Seat seat, Seat caller, int rounds, const RuleSet& rules);
// Why `suits-only` does not allow this contract.
Text not_a_suit(Contract contract);

}  // namespace tric
