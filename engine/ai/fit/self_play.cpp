#include "engine/ai/fit/self_play.hpp"

#include "engine/ai/novice.hpp"

namespace tric::ai {

ImaginedRound dealt_table(const Deal& deal, const PerSeat<int>& balance, RuleSet rules) {
  return {
      .play = {.hands = deal.hands, .rules = rules}, .allowance = {balance}, .kitty = deal.kitty()};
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

Contract practice_call(CardSet first_six, ContractSet open) {
  const PlayerView view{.hand = first_six, .legal = {.phase = Phase::contract, .contracts = open}};
  return Novice().decide(view, {}).move.contract;
}

}  // namespace tric::ai
