#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tool/features/matches/matches_page.hpp"
#include "tool/features/matches/transfers.hpp"

namespace tric {

// The Matches screen's model: the stored matches, and what can be done to them.
class MatchShelf {
 public:
  explicit MatchShelf(Workspace& workspace)
      : page(workspace.database), transfers(workspace), workspace_(workspace) {}

  MatchesPage page;
  Transfers transfers;

  void update();

  void rename(MatchId id, const std::string& title);
  void remove(MatchId id);
  void restore(MatchId id);
  void undo_removal();
  // How many matches would go, while the user is being asked whether to purge them.
  std::optional<int> purging() const { return purging_; }
  void ask_to_purge();
  void answer_purge(bool yes);

 private:
  Workspace& workspace_;
  std::optional<int> purging_;
  std::vector<MatchId> removed_;  // latest last
};

}  // namespace tric
