#pragma once

#include <optional>
#include <string>

#include "tool/panels/read_only.hpp"
#include "tool/session/learners.hpp"
#include "tool/ui/arrange.hpp"

namespace tric {

// Asks who is learning, and renames, merges and deletes learners.
class LearnerDialog {
 public:
  explicit LearnerDialog(ReadOnly<Learners> learners) : learners_(learners) {}
  void open();
  // Call in every frame.
  void draw();

 private:
  void draw_choice(ui::Flow& flow);
  void draw_names(ui::Flow& flow);
  void draw_question(ui::Flow& flow);
  void draw_changes(ui::Flow& flow);
  void add(const std::string& name);
  void choose(const std::string& name);

  ReadOnly<Learners> learners_;
  bool open_ = false;
  std::string typed_;
  std::optional<std::string> newcomer_;  // who is asked about the progress without a name
  std::optional<Learner> changed_;
};

}  // namespace tric
