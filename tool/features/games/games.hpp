#pragma once

#include <functional>
#include <string>
#include <vector>

#include "storage/own_games.hpp"
#include "tool/panels/workspace.hpp"

namespace tric {

// The Games window's model: the family's own games, and the start of a match.
class Games {
 public:
  explicit Games(Workspace& workspace);
  void update(bool shown);

  const std::vector<OwnGame>& own() const { return *own_; }
  // Why the last of them could not be saved, deleted or read; else empty.
  Text fault() const {
    return own_.fault().value_or(workspace_.database.unsaved().value_or(fault_));
  }
  void save(const OwnGame& game);
  void remove(const std::string& name);
  void start(const NewMatch& choices);

 private:
  void write(std::function<void(Database&)> work);

  Workspace& workspace_;
  Watched<std::vector<OwnGame>> own_{workspace_.database};
  Text fault_;
};

}  // namespace tric
