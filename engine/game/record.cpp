#include "engine/game/record.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace tric {
namespace {

// Whether `seat` made one of the main line's steps from `from` on.
bool has_moved_since(const History& history, Seat seat, int from) {
  for (Match match = history.at(from); match.steps() < history.length();) {
    if (match.turn() == seat) return true;
    match.apply(history.step(match.steps()));
  }
  return false;
}

}  // namespace

const PlayerInfo& Record::player_at(Seat seat, int index) const {
  for (const Handover& handover : handovers) {
    if (handover.seat == seat && index < handover.step) return handover.before;
  }
  return players[seat];
}

void Record::hand_over(Seat seat, PlayerInfo player) {
  if (player == players[seat]) return;
  const auto last = std::find_if(handovers.rbegin(), handovers.rend(),
                                 [seat](const Handover& other) { return other.seat == seat; });
  const bool first = last == handovers.rend();
  // A player who made no move leaves no trace.
  if (has_moved_since(history, seat, first ? 0 : std::min(last->step, history.length()))) {
    handovers.push_back({history.length(), seat, players[seat]});
  } else if (!first && last->before == player) {
    handovers.erase(std::next(last).base());
  }
  players[seat] = std::move(player);
}

void Record::fit_to_main_line() {
  for (Note& note : notes) {
    if (note.line == main_line) note.step = std::min(note.step, history.length());
  }
  for (Handover& handover : handovers) handover.step = std::min(handover.step, history.length());
}

Record Record::prefix(int count, LineId line) const {
  Record start{title, players, seed, aids, {}, history.prefix(count, line), date, handovers};
  const auto passes = [&](int step, LineId own) {
    return step <= count &&
           (history.owner(step - 1, line) == own || history.owner(step, line) == own);
  };
  for (const Note& note : notes) {
    if (passes(note.step, note.line)) start.notes.push_back({note.step, note.key, note.text});
  }
  while (!start.handovers.empty() && !passes(start.handovers.back().step, main_line)) {
    start.players[start.handovers.back().seat] = start.handovers.back().before;
    start.handovers.pop_back();
  }
  return start;
}

}  // namespace tric
