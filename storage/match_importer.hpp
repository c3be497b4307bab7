#pragma once

#include <map>
#include <vector>

#include "storage/match_store.hpp"

namespace tric {

// import_match for many records. A match that gains variants stays in memory, so that it is not
// loaded and written again for each.
class MatchImporter {
 public:
  explicit MatchImporter(Database& db) : db_(db) {}

  // Call add() any number of times and then write(), all in one transaction. After a fault the
  // importer can't be used again.
  Imported add(const Record& record);
  void write();

 private:
  struct Held {
    LoadedMatch match;
    bool changed = false;
    bool used = true;  // since the last write()
  };
  struct Twin {
    Held* held;
    bool deleted;
  };

  // The stored matches with this main line and these players, the deleted ones last.
  std::vector<Twin> twins_of(const Record& record);

  Database& db_;
  std::map<MatchId, Held> held_;
};

}  // namespace tric
