#pragma once

#include <optional>
#include <vector>

#include "storage/statistics.hpp"
#include "tool/panels/workspace.hpp"

namespace tric {

// The Rankings screen's model: the entries, the players, and how one of them has done lately.
class Standings {
 public:
  struct Lists {
    std::vector<Ranking> entries;
    int entry_count = 0;
    std::vector<PlayerStatistics> players;
    int player_count = 0;
  };
  struct Form {
    std::vector<Performance> results;
    std::vector<Performance> losses;
  };

  explicit Standings(Workspace& workspace);
  void update();

  const Lists& lists() const { return *lists_; }
  const std::optional<Text>& fault() const { return lists_.fault(); }
  int player_index() const;
  const PlayerStatistics* player() const;  // null if there are none
  const Form& form() const { return *form_; }
  void pick_player(int index);

 private:
  Workspace& workspace_;
  Watched<Lists> lists_{workspace_.database};
  Watched<Form> form_{workspace_.database};
  PlayerId picked_ = 0;
};

}  // namespace tric
