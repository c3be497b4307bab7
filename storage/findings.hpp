#pragma once

#include <string>
#include <vector>

#include "storage/match_store.hpp"

namespace tric {

// A decision that an audit points at.
struct Finding {
  MatchId match = 0;
  int at = 0;
  Move move;
  Move best;
  int loss_in_hundredths = 0;
  std::string group;  // its name, on one line; empty if it is in none

  bool operator==(const Finding&) const = default;
};

// A database keeps those of the latest audit, in the order in which to look at them.
void save_findings(Database& db, const std::vector<Finding>& findings);
std::vector<Finding> load_findings(Database& db);

}  // namespace tric
