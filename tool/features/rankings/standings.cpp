#include "tool/features/rankings/standings.hpp"

#include <algorithm>

namespace tric {

Standings::Standings(Workspace& workspace) : workspace_(workspace) {
  lists_.ask([](Database& db) {
    constexpr int most_shown = 200;
    return Lists{rankings(db, most_shown), count_rankings(db), player_statistics(db, most_shown),
                 count_players(db)};
  });
}

void Standings::update() {
  if (workspace_.tab != Tab::rankings) return;
  if (lists_.refresh() && player() != nullptr) pick_player(player_index());
  form_.refresh();
}

int Standings::player_index() const {
  const auto found = std::ranges::find(lists_->players, picked_, &PlayerStatistics::id);
  return found == lists_->players.end() ? 0 : static_cast<int>(found - lists_->players.begin());
}

const PlayerStatistics* Standings::player() const {
  if (lists_->players.empty()) return nullptr;
  return &lists_->players[static_cast<std::size_t>(player_index())];
}

void Standings::pick_player(int index) {
  picked_ = lists_->players.at(static_cast<std::size_t>(index)).id;
  form_.ask([id = picked_](Database& db) {
    return Form{recent_results(db, id), recent_losses(db, id)};
  });
}

}  // namespace tric
