#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tool/bots/league_results.hpp"
#include "tool/panels/workspace.hpp"

namespace tric {

// The League screen's model: the stored leagues, one's ratings, and where two of its players
// parted.
class LeagueShelf {
 public:
  struct Shown {
    std::vector<League> leagues;
    int league = 0;  // the one that the rest are of
    int matches = 0;
    std::vector<Rating> ratings;
    std::array<int, 2> places{};  // among the ratings, of the two compared
    Rating lead;                  // of the first over the other
    std::vector<PartedDeal> deals;
  };

  explicit LeagueShelf(Workspace& workspace);
  void update();

  const Shown& shown() const { return *shown_; }
  const League* league() const;  // null if there is none
  bool current() const { return shown_.current(); }
  const std::optional<Text>& fault() const { return shown_.fault(); }
  std::optional<RuleSet> rules() const;

  void pick_league(const std::string& key);
  // `side` is 0 or 1. A player who is on the other side changes places with this one's.
  void pick_player(std::size_t side, int player);
  void open(std::size_t deal);
  void remove();

 private:
  void ask();

  Workspace& workspace_;
  Watched<bool> any_{workspace_.database};
  Watched<Shown> shown_{workspace_.database};
  std::string key_;                            // until one is picked, the newest
  std::optional<std::array<int, 2>> players_;  // until they are picked, the best two
};

}  // namespace tric
