#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tool/features/matches/matches_files.hpp"
#include "tool/features/matches/matches_page.hpp"
#include "tool/panels/screen.hpp"

namespace tric {

// The stored matches: search, open, resume, rename, import, export and delete.
class MatchesScreen : public Screen {
 public:
  explicit MatchesScreen(Workspace& workspace) : workspace_(workspace), files_(workspace) {}
  void draw(ui::Rect area) override;

 private:
  void draw_toolbar(ui::Rect row);
  void draw_rows(ui::Rect area);
  void draw_no_rows(ui::Rect area) const;
  void draw_footer(ui::Rect row);
  void draw_picked(ui::Rect rect);
  void draw_actions(ui::Rect& area, const MatchSummary& match);
  void draw_rename_dialog(MatchId id);
  void draw_purge_dialog();
  void take_keys();

  bool showing_deleted() const { return page_.query().show == MatchQuery::Show::deleted; }
  // Runs a change to the database, with a notice if it fails.
  bool change(const std::function<void(Database&)>& work);
  void open(MatchId id, bool resume);
  void ask_for_title(const MatchSummary& match);
  void remove(MatchId id);
  void restore(MatchId id);

  Workspace& workspace_;
  MatchesPage page_;
  MatchesFiles files_;
  std::string search_;
  std::optional<MatchId> renaming_;
  std::string new_title_;
  std::optional<int> purging_;    // how many would go
  std::vector<MatchId> removed_;  // for undo, latest last
};

}  // namespace tric
