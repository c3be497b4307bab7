#pragma once

#include <optional>
#include <vector>

#include "storage/played_rounds.hpp"
#include "tool/panels/workspace.hpp"

namespace tric {

// The Rankings screen's model: one game's entries and players, and how one of them has done lately.
class Standings {
 public:
  struct NamedGame {
    RuleSet rules;
    Text name;  // a family's own, if it has one
    int matches = 0;
  };
  struct Lists {
    std::vector<NamedGame> games;
    int game = 0;  // the one that the rest are of
    std::vector<Ranking> entries;
    int entry_count = 0;
    std::vector<PlayerStatistics> players;
    int player_count = 0;
  };

  explicit Standings(Workspace& workspace) : workspace_(workspace) {}
  void update();

  const Lists& lists() const { return *lists_; }
  const std::optional<Text>& fault() const { return lists_.fault(); }
  bool has_other_games() const;  // than the standard one
  // Until then it shows the game on the table or, if nobody has finished that, the one most played.
  void pick_game(const RuleSet& rules) { picked_game_ = rules; }

  int player_index() const;
  const PlayerStatistics* player() const;  // null if there are none
  const std::vector<Performance>& results() const { return lately_->results; }
  const Form& form() const { return lately_->form; }
  void pick_player(int index);

  // Until one is picked, the costliest.
  int idea_index() const;
  const IdeaLoss* idea() const;  // null if there are none
  void pick_idea(int index) { picked_idea_ = index; }
  bool can_practise() const;
  void practise();

 private:
  struct Lately {
    std::vector<Performance> results;
    Form form;
  };

  Workspace& workspace_;
  Watched<Lists> lists_{workspace_.database};
  Watched<Lately> lately_{workspace_.database};
  std::optional<RuleSet> picked_game_;
  std::optional<RuleSet> asked_game_;
  PlayerId picked_ = 0;
  int picked_idea_ = 0;
};

}  // namespace tric
