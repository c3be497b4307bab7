#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "storage/match_store.hpp"

namespace tric::test {

// What the windows have shown as stored, kept apart from all of tric's own bookkeeping. A match is
// known by the name of its West, and a note, a page or an attempt by words that nothing else has.
struct Promised {
  struct Game {
    std::vector<std::vector<Step>> paths;
    std::vector<std::vector<Step>> cut;  // how the branches that were deleted began
    std::size_t entries = 0;             // at a real table
    std::set<std::string> notes;
    std::set<std::string> withdrawn;  // notes
    AidSet help;
    bool shown = false;
    bool deleted = false;
  };

  Game& of(const Record& record) { return games[record.players[Seat::west].name]; }
  void show(const Record& record);
  // Fails the test unless the database keeps every promise.
  void check(Database& db) const;

  std::map<std::string, Game> games;
  std::set<std::string> pages;
  std::set<std::string> attempts;  // each begins with its learner's initial
};

std::set<std::string> words_of_notes(const Record& record);

}  // namespace tric::test
