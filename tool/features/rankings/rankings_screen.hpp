#pragma once

#include <optional>
#include <vector>

#include "storage/statistics.hpp"
#include "tool/panels/screen.hpp"

namespace tric {

// The Rankings, and each player's statistics.
class RankingsScreen : public Screen {
 public:
  explicit RankingsScreen(Workspace& workspace) : workspace_(workspace) {}
  void draw(ui::Rect area) override;

 private:
  void refresh();
  void draw_rankings(ui::Rect rect);
  void draw_players(ui::Rect rect);

  Workspace& workspace_;
  std::optional<std::int64_t> stamp_;
  double read_at_ = 0;
  std::optional<Text> fault_;

  std::vector<Ranking> entries_;
  int entry_count_ = 0;
  int entry_ = 0;

  std::vector<PlayerStatistics> players_;
  int player_count_ = 0;
  int player_ = 0;
  PlayerId charted_ = 0;
  std::vector<Performance> results_;
  std::vector<Performance> losses_;
};

}  // namespace tric
