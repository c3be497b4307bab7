#include "tool/session/outline.hpp"

#include <algorithm>

namespace tric {
namespace {

int nearest_stop(const std::vector<int>& stops, int place, bool forward) {
  if (forward) {
    const auto after = std::upper_bound(stops.begin(), stops.end(), place);
    return after == stops.end() ? place : *after;
  }
  const auto from = std::lower_bound(stops.begin(), stops.end(), place);
  return from == stops.begin() ? place : *(from - 1);
}

}  // namespace

Outline::Outline(const History& history, LineId line) {
  Match match(history.setup());
  for (const Step& step : history.path(line)) {
    match.apply(step);
    length = match.steps();
    const PartRound& round = match.round();
    if (!std::holds_alternative<Move>(step)) {
      rounds.push_back({.number = match.round_number(),
                        .start = length,
                        .caller = round.caller(),
                        .tricks = round.known_hand(Seat::south).size()});
    }
    RoundOutline& last = rounds.back();
    last.end = length;
    last.contract = round.contract();
    if (round.phase() == Phase::discard) last.discard = length;
    if (round.phase() == Phase::play && !last.play) last.play = length;
    if (round.finished_tricks().size() > last.trick_winners.size()) {
      last.trick_winners.push_back(round.trick().leader);
    }
    if (round.phase() == Phase::deal) last.result = match.results().back();
  }
}

const RoundOutline* Outline::round_at(int place) const {
  for (const RoundOutline& round : rounds) {
    if (place <= round.end) return &round;
  }
  return nullptr;
}

int Outline::trick_stop(int place, bool forward) const {
  std::vector<int> stops;
  for (const RoundOutline& round : rounds) {
    stops.push_back(round.start);
    if (round.contract && round.play != round.start) stops.push_back(round.start + 1);
    if (round.discard) stops.push_back(*round.discard);
    for (int stop = round.play.value_or(round.end); stop < round.end; stop += seat_count) {
      stops.push_back(stop);
    }
    stops.push_back(round.end);
  }
  return nearest_stop(stops, place, forward);
}

int Outline::round_stop(int place, bool forward) const {
  std::vector<int> stops;
  stops.reserve(rounds.size() + 1);
  for (const RoundOutline& round : rounds) stops.push_back(round.start);
  stops.push_back(length);
  return nearest_stop(stops, place, forward);
}

}  // namespace tric
