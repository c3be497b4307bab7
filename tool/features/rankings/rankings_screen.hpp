#pragma once

#include "tool/features/rankings/standings.hpp"
#include "tool/panels/screen.hpp"
#include "tool/ui/arrange.hpp"

namespace tric {

// The Rankings, and each player's statistics.
class RankingsScreen {
 public:
  RankingsScreen(ReadOnly<Workspace> workspace, ReadOnly<Standings> standings)
      : workspace_(workspace), standings_(standings) {}
  void draw(ui::Rect area);

 private:
  void draw_game_menu(ui::Row& row) const;
  void draw_rankings(ui::Flow& flow, const ui::List& list) const;
  void draw_players(ui::Flow& flow, const ui::List& list) const;

  ReadOnly<Workspace> workspace_;
  ReadOnly<Standings> standings_;
};

}  // namespace tric
