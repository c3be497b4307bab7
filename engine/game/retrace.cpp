#include "engine/game/retrace.hpp"

#include <algorithm>

namespace tric {
namespace {

// Every giver stops, until it is `giver`'s turn or the exchange is over.
void stop_until(std::optional<Seat> giver, RoundState& state) {
  while (state.phase == Phase::exchange && state.turn() != giver) state.apply(Move::stop());
}

void call_if_due(const PlayerView& view, RoundState& state) {
  if (state.phase == Phase::contract && view.phase != Phase::contract && view.contract) {
    state.apply(Move::call(*view.contract));
  }
}

bool retrace_exchanges(const PlayerView& view, RoundState& state) {
  for (const Exchange& exchange : view.exchanges) {
    stop_until(exchange.from, state);
    if (state.phase != Phase::exchange || !state.allowance.receivers().contains(exchange.to)) {
      return false;
    }
    state.hand_over(exchange.gave, exchange.to);
    const bool awaited = view.phase == Phase::give_back && &exchange == &view.exchanges.back();
    if (!awaited) state.hand_back(exchange.got);
  }
  return (state.phase == Phase::give_back) == (view.phase == Phase::give_back);
}

std::string_view retrace_deal(const PlayerView& view, bool on_turn, RoundState& state) {
  ContractSet used_before = view.used[view.caller];
  if (view.contract) used_before.remove(*view.contract);
  state.deal({}, {}, view.balance, used_before);
  call_if_due(view, state);
  if (state.phase == Phase::contract && view.phase != Phase::contract) return "contract";
  if (!retrace_exchanges(view, state)) return "exchanges";
  if (view.phase != Phase::exchange) {
    stop_until(std::nullopt, state);
    call_if_due(view, state);
  } else if (on_turn && state.allowance.left[view.seat] > 0) {
    stop_until(view.seat, state);
  }
  if (state.phase == Phase::discard && view.phase >= Phase::play) state.finish_discard();
  state.discards = view.out;

  const bool call_missing = !state.called && view.phase >= Phase::discard;
  if (call_missing || state.called != view.contract.has_value()) return "contract";
  if (state.phase != std::min(view.phase, Phase::play)) return "phase";
  return view.leader == state.play.trick.leader ? "" : "leader";
}

}  // namespace

Retraced retrace(const PlayerView& view, bool on_turn) {
  Retraced found{RoundState::before_deal(view.caller, view.rules), {}};
  if (view.phase == Phase::deal && !view.contract) {
    if (!view.exchanges.empty()) found.misfit = "exchanges";
  } else if (view.is_position() && view.contract) {
    found.state.begin_play({}, *view.contract, view.leader);
    if (!view.exchanges.empty()) found.misfit = "exchanges";
  } else {
    found.misfit = retrace_deal(view, on_turn, found.state);
  }
  found.state.play.hands = {};
  found.state.play.hands[view.seat] = view.hand;
  return found;
}

}  // namespace tric
