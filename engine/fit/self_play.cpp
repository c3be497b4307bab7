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

ContractSet random_open_contracts(Rng& rng) {
  ContractSet open;
  for (const int size = 1 + rng.below(6); open.size() < size;) {
    open.add(static_cast<Contract>(rng.below(6)));
  }
  return open;
}

}  // namespace tric::ai
