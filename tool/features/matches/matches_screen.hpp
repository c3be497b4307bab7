#pragma once

#include <optional>
#include <string>

#include "tool/features/matches/match_shelf.hpp"
#include "tool/panels/screen.hpp"
#include "tool/ui/arrange.hpp"

namespace tric {

// The stored matches: search, open, resume, rename, import, export and delete.
class MatchesScreen {
 public:
  MatchesScreen(ReadOnly<Workspace> workspace, ReadOnly<MatchShelf> shelf)
      : workspace_(workspace), shelf_(shelf) {}
  void draw(ui::Rect area);

 private:
  void draw_shelf(ui::Flow& flow);
  void draw_no_rows(ui::Flow& flow) const;
  void draw_footer(ui::Row& row, float width);
  void draw_actions(ui::Flow& flow, const MatchSummary& match);
  void draw_rename_dialog(MatchId id);
  void draw_purge_dialog();
  void take_keys();

  bool showing_deleted() const { return page_->query().show == MatchQuery::Show::deleted; }
  void open(MatchId id, bool resume);
  void ask_for_title(const MatchSummary& match);

  ReadOnly<Workspace> workspace_;
  ReadOnly<MatchShelf> shelf_;
  ReadOnly<MatchesPage> page_ = shelf_.part(&MatchShelf::page);
  ReadOnly<Transfers> transfers_ = shelf_.part(&MatchShelf::transfers);
  std::string search_;
  std::optional<MatchId> renaming_;
  std::string new_title_;
};

}  // namespace tric
