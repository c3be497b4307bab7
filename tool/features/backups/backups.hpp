#pragma once

#include <filesystem>

#include "tool/panels/workspace.hpp"
#include "tool/session/background.hpp"

namespace tric {

// The whole database, out to one file and in from one. Neither holds up the moves.
class Backups {
 public:
  explicit Backups(Workspace& workspace) : workspace_(workspace) {}

  void ask_to_save();
  void ask_to_load();
  // With all that could not be stored, too. It writes nothing to the database.
  void save(const std::filesystem::path& file);
  void load(const std::filesystem::path& file);
  // Posts a finished job's notice.
  void update();
  bool busy() const { return job_.busy(); }

 private:
  void start(Background<Text>::Job job);

  Workspace& workspace_;
  Background<Text> job_;
};

}  // namespace tric
