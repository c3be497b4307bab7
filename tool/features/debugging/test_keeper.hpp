#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "engine/study/move_test.hpp"
#include "tool/panels/workspace.hpp"

namespace tric {

// Adds the decision at the place shown to a file of tests, for `tric check`.
class TestKeeper {
 public:
  struct Option {
    Move move;
    double loss = 0;  // beside the expert's choice
    bool best = false;
    bool avoid = false;
  };

  explicit TestKeeper(Workspace& workspace) : workspace_(workspace) {}

  // The viewer must see the hand that is to move.
  void begin();
  void end() { choosing_ = false; }
  // Call in each frame.
  void update();
  bool choosing() const { return choosing_ && stamp_ == workspace_.session.gate.stamp(); }

  // Empty until the expert has weighed them. It ticks the errors to avoid, and the rest as best.
  const std::vector<Option>& options() const { return options_; }
  bool avoids() const { return avoids_; }  // which of the two ticks count
  void set_avoids(bool avoids) { avoids_ = avoids; }
  void toggle(const Move& move);
  // Why the ticks make no test; empty if they do.
  Text flaw() const;

  void ask_for_suite();
  // Throws Error, and leaves the file as it was, if it is not one that `tric check` could read.
  void add_to(const std::filesystem::path& suite);

 private:
  Task test() const;

  Workspace& workspace_;
  bool choosing_ = false;
  std::int64_t stamp_ = -1;
  std::vector<Option> options_;
  bool avoids_ = false;
  std::string suite_name_ = "suite.358";
  Background<std::vector<Option>> weighing_;
};

}  // namespace tric
