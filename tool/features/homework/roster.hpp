#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/ideas/maxim.hpp"
#include "tool/session/homework.hpp"

namespace tric {

// What a teacher knows of a class, from the homework that was set and the results that came back.
struct Roster {
  struct SetWork {
    Agenda homework;
    // None if it was set elsewhere: it is then known only from its results, and has no texts.
    std::optional<std::string> paper;
  };
  struct Pupil {
    LearnerId id = 0;
    std::string name;  // with a number, if an earlier pupil has the same
    std::optional<Level> level;
    std::vector<Agenda> work;
    std::vector<std::pair<std::string, std::string>> papers;  // each after its homework's key

    const Agenda* work_on(std::string_view key) const;
  };
  struct Tally {
    int done = 0;
    int items = 0;
    Score score;
  };
  struct Miss {
    const Maxim* maxim = nullptr;
    int missed_by = 0;
    int met_by = 0;
  };

  std::vector<SetWork> sets;  // the earliest first
  std::vector<Pupil> pupils;  // by name

  const SetWork* set_with(std::string_view key) const;
  // These two are of one homework or, with an empty key, of all.
  Tally tally(const Pupil& pupil, std::string_view key) const;
  std::vector<Miss> misses(std::string_view key) const;  // missed by most pupils first
};

// Where a pupil has sent one homework several times, the first answer to each item stands.
Roster read_roster(Database& db);

}  // namespace tric
