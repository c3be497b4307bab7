#pragma once

#include "tool/features/league/league_shelf.hpp"
#include "tool/panels/screen.hpp"
#include "tool/ui/arrange.hpp"

namespace tric {

// What `tric league` has stored.
class LeagueScreen {
 public:
  LeagueScreen(ReadOnly<Workspace> workspace, ReadOnly<LeagueShelf> shelf)
      : workspace_(workspace), shelf_(shelf) {}
  void draw(ui::Rect area);

 private:
  std::string name_at(int place, std::size_t length) const;
  std::string points_of(const Rating& rating) const;
  std::string range_of(const Rating& rating) const;
  ui::List rating_lines() const;
  ui::List deal_lines() const;
  void draw_league_menu(ui::Row& row);
  void draw_ratings(ui::Flow& flow, const ui::List& list);
  void draw_pair(ui::Row& row) const;
  void draw_deals(ui::Flow& flow, const ui::List& list) const;
  void draw_deleting();

  ReadOnly<Workspace> workspace_;
  ReadOnly<LeagueShelf> shelf_;
  bool deleting_ = false;
};

}  // namespace tric
