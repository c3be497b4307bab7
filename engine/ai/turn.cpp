#include "engine/ai/turn.hpp"

#include "engine/text/error.hpp"

namespace tric {

void require_turn(const PlayerView& view) {
  if (!view.legal.any()) throw Error(msg("{0} has no move to make here", view.seat));
  const int least = view.phase == Phase::discard ? hand_size : 1;
  const bool before_call =
      view.phase == Phase::exchange && view.rules.contains(HouseRule::exchange_first);
  const bool sound = view.phase == Phase::contract
                         ? !view.legal.contracts.empty() && view.legal.cards.empty()
                         : view.phase <= Phase::play && view.contract.has_value() != before_call &&
                               view.legal.contracts.empty() && view.legal.cards.size() >= least &&
                               view.hand.contains(view.legal.cards);
  if (!sound || view.legal.phase != view.phase) throw Error(impossible_view());
}

void require_legal(const PlayerView& view, const Move& move) {
  if (!view.legal.allows(move)) throw Error(msg("{0} is not a legal move here", label(move)));
}

Text impossible_view() { return msg("the view contradicts itself: no deal of the cards fits it"); }

Decision forced_decision(const PlayerView& view) {
  const Move move = view.legal.list().front();
  return {.move = move,
          .why = msg("This is the only legal move."),
          .candidates = {{.move = move}},
          .seed = view.seed};
}

}  // namespace tric
