#include "tool/bots/kept_play.hpp"

#include <variant>

namespace tric {

Record round_alone(const Record& record, int count, LineId line) {
  const History& history = record.history;
  int deal = count - 1;
  while (std::holds_alternative<Move>(history.step(deal, line))) --deal;
  const Match before = history.at(deal, line);
  Setup setup = before.setup();
  if (deal > 0) setup.balance = before.round().points();
  setup.last_round = 0;
  setup.first_round = before.next_round_number();
  setup.first_dealer = before.next_dealer();
  setup.totals = before.totals();
  setup.used = before.used();
  Record round{.players = record.players, .history = History(setup)};
  for (int index = deal; index < count; ++index) round.history.append(history.step(index, line));
  return round;
}

}  // namespace tric
