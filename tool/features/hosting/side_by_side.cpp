#include "tool/features/hosting/side_by_side.hpp"

#include <map>

#include "engine/game/parting.hpp"

namespace tric {

SideBySide::SideBySide(const Room& room, int of_round) : round(of_round) {
  std::map<int, std::vector<int>> by_deals;
  for (const TableInfo& table : room.tables()) {
    if (table.sitting != 0) by_deals[table.deals].push_back(table.number);
  }
  for (const auto& [deals, numbers] : by_deals) {
    if (numbers.size() < 2) continue;
    same_deals = true;
    std::vector<History> histories;
    histories.reserve(numbers.size());
    std::vector<const History*> plays;
    for (const int number : numbers) {
      plays.push_back(&histories.emplace_back(room.finished_rounds(number).value()));
      awaited = awaited || std::ssize(histories.back().end().results()) < round;
    }
    for (const Parting& parting : partings(plays, round)) {
      Fork& fork = forks.emplace_back(Fork{parting.seat});
      for (const Parting::Way& way : parting.ways) {
        fork.ways.push_back({way.move});
        for (const Parting::Taker& taker : way.plays) {
          const auto play = static_cast<std::size_t>(taker.play);
          const RoundResult& result =
              histories[play].end().results().at(static_cast<std::size_t>(round - 1));
          fork.ways.back().takers.push_back({numbers[play], taker.at, result.points[fork.seat]});
        }
      }
      const Parting::Taker& first = parting.ways.front().plays.front();
      const Match before = histories[static_cast<std::size_t>(first.play)].at(first.at);
      fork.phase = before.phase();
      fork.trick = static_cast<int>(before.round().finished_tricks().size()) + 1;
    }
  }
}

}  // namespace tric
