#include "engine/game/record.hpp"

#include <algorithm>
#include <charconv>
#include <iterator>
#include <limits>
#include <string_view>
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

constexpr std::string_view undone_prefix = "undone-";

// Takes "undone-STEPS-" off `key`, if it is there.
int take_undone_steps(std::string& key) {
  if (!key.starts_with(undone_prefix)) return 0;
  std::uint16_t steps = 0;
  const char* first = key.data();
  const char* end = std::from_chars(first + undone_prefix.size(), first + key.size(), steps).ptr;
  if (steps == 0 || *end != '-' || end[1] == '\0') return 0;
  key.erase(0, static_cast<std::size_t>(end + 1 - first));
  return steps;
}

}  // namespace

bool Note::is_undone() const {
  std::string own = key;
  return take_undone_steps(own) > 0;
}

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
    if (note.line != main_line) continue;
    const int step = note.step + take_undone_steps(note.key);
    note.step = std::min(step, history.length());
    if (step > note.step)
      note.key.insert(0, std::string(undone_prefix) + std::to_string(step - note.step) + '-');
  }
  std::ranges::stable_sort(notes, {}, [](const Note& note) {
    return note.line == main_line ? note.step : std::numeric_limits<int>::max();
  });
  for (Handover& handover : handovers) handover.step = std::min(handover.step, history.length());
}

bool Record::is_from_real_table() const {
  const PartRound& round = history.end().round();
  const auto is_computer = [](const PlayerInfo& one) {
    return !one.kind.empty() && !one.is_human();
  };
  const bool can_be_played = round.whole() && round.known_seen_hand(round.caller()).unknown == 0;
  return round.is_from_real_table() &&
         !(can_be_played && std::ranges::any_of(players, is_computer));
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
