#include "engine/fit/self_play.hpp"

namespace tric::ai {

ImaginedRound dealt_table(const Deal& deal, const PerSeat<int>& balance, RuleSet rules) {
  ImaginedRound round{RoundState::before_deal(Seat::south, rules)};
  round.deal(deal.hands, deal.kitty(), balance, {});
  return round;
}

PerSeat<int> next_balance(const ImaginedRound& finished) {
  PerSeat<int> balance;
  for (const Seat seat : all_seats) balance[seat] = finished.points_of(left_of(seat));
  return balance;
}

ContractSet random_open_contracts(Rng& rng, const RuleSet& rules) {
  const int allowed = open_contracts({}, rules).size();  // the first so many
  ContractSet open;
  for (const int size = 1 + rng.below(allowed); open.size() < size;) {
    open.add(static_cast<Contract>(rng.below(allowed)));
  }
  return open;
}

RuleSet practice_rules(Rng& rng) {
  RuleSet rules;
  if (rng.below(6) > 0) return rules;
  do {
    rules.house =
        HouseRules::from_bits(static_cast<unsigned>(rng.below(1 << all_house_rules.size())));
  } while (!problems(rules).empty());
  return rules;
}

}  // namespace tric::ai
