#pragma once

#include <optional>
#include <string>

#include "tool/guest/guest.hpp"
#include "tool/panels/workspace.hpp"

namespace tric {

// This window's visit to a room, from a JoinRoom on, and what it brings home.
class Visit {
 public:
  explicit Visit(Workspace& workspace) : guest(workspace.notices), workspace_(workspace) {}
  void update();
  std::optional<RuleSet> rules() const;

  Guest guest;

  // Stores the finished rounds here, in place of any that were kept before.
  void keep(bool then_review);

 private:
  void store_record(const std::string& text);
  void open_kept(MatchId id, bool review);

  Workspace& workspace_;
  bool review_wanted_ = false;
  int question_seen_ = 0;
};

}  // namespace tric
