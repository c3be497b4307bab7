#pragma once

#include <string>
#include <vector>

#include "engine/study/edge_case.hpp"
#include "storage/match_store.hpp"
#include "tool/session/background.hpp"
#include "tool/session/database_worker.hpp"

namespace tric {

// The gallery that is built into the program.
std::vector<EdgeCase> built_in_gallery();

// Looks through the main lines of the stored matches, newest first, in the background.
class CaseFinder {
 public:
  static constexpr std::size_t most_hits = 200;

  struct Hit {
    MatchId match = 0;
    PerSeat<std::string> names;
    Occurrence where;
  };
  struct Found {
    std::vector<Hit> hits;
    int matches = 0;  // looked through so far

    bool full() const { return hits.size() == most_hits; }
  };

  void start(const DatabaseWorker& database, const Detector& detector);
  void cancel() { search_.cancel(); }

  void poll() { search_.poll(); }
  bool busy() const { return search_.busy(); }
  const std::optional<Found>& found() const { return search_.latest(); }
  const std::optional<Text>& failure() const { return search_.failure(); }

 private:
  Background<Found> search_;
};

}  // namespace tric
