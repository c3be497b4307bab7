#include "engine/ai/search/play_out.hpp"

namespace tric::ai {

Noise noise_for(const PlayerView& view, std::size_t deal) {
  return {mix_seed(view.seed, 2 + deal), {left_of(view.seat), right_of(view.seat)}};
}

ideas::Fates play_out_after(const Model& model, ImaginedRound& table, const Move& move,
                            const Noise& noise) {
  const Seat seat = table.turn();
  const CardSet kitty = table.kitty;
  const CardSet dealt = table.play.hands[seat];
  ideas::Fates fates;
  FinishedTricks tricks;
  if (move.kind == Move::Kind::play) tricks.note(table.play.trick, move.card());
  table.apply(move);
  if (move.kind == Move::Kind::call) {
    while (table.phase < Phase::discard) table.make(choose(model, table, noise));
    fates.traded = dealt ^ (table.play.hands[seat] - kitty);
  }
  play_out(model, table, noise, tricks);
  if (table.play.contract == Contract::no_tricks) fates.worth = -1;
  for (const Trick& trick : tricks.all()) fates.note(trick, seat, table.play.contract);
  return fates;
}

std::vector<LineStep> steps_after(const Model& model, ImaginedRound& table, const Move& move,
                                  const Noise& noise) {
  std::vector<LineStep> steps{{table.turn(), move}};
  table.apply(move);
  while (table.phase != Phase::over) {
    const Seat seat = table.turn();
    const Phase phase = table.phase;
    const Pick choice = choose(model, table, noise);
    table.make(choice);
    if (phase != Phase::discard) {
      steps.push_back({seat, move_for(choice, phase)});
    } else if (table.phase == Phase::play) {
      steps.push_back({seat, Move::discard(table.discards)});
    }
  }
  return steps;
}

}  // namespace tric::ai
