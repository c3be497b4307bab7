#pragma once

#include "tool/features/rankings/standings.hpp"
#include "tool/panels/screen.hpp"

namespace tric {

// The Rankings, and each player's statistics.
class RankingsScreen {
 public:
  RankingsScreen(ReadOnly<Workspace> workspace, ReadOnly<Standings> standings)
      : workspace_(workspace), standings_(standings) {}
  void draw(ui::Rect area);

 private:
  void draw_game_menu(ui::Rect rect);
  void draw_rankings(ui::Rect rect);
  void draw_players(ui::Rect rect);

  ReadOnly<Workspace> workspace_;
  ReadOnly<Standings> standings_;
  int entry_ = 0;
};

}  // namespace tric
