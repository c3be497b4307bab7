#pragma once

#include <optional>

#include "engine/study/lesson_run.hpp"
#include "tool/features/learn/lesson_shelf.hpp"
#include "tool/panels/workspace.hpp"

namespace tric {

// The Learn screen's model: the lessons, and the one under way.
class Course {
 public:
  explicit Course(Workspace& workspace);
  // Plays the other cards of a lesson at a pace that can be followed.
  void update();

  const LessonShelf& shelf() const { return shelf_; }
  const LessonRun* run() const { return run_ ? &*run_ : nullptr; }
  std::size_t index() const { return index_; }  // of that lesson
  RuleSet rules() const { return run_ ? run_->match().setup().rules : RuleSet(); }

  void begin(std::size_t index);
  void ask_for_file();
  void attempt(const Move& move) { run_->attempt(move); }
  void choose(std::size_t option) { run_->choose(option); }
  void back() { run_->back(); }
  // To the next page, the next lesson, or after the last to the table.
  void next();
  void leave() { run_.reset(); }

 private:
  Workspace& workspace_;
  LessonShelf shelf_;
  std::optional<LessonRun> run_;
  std::size_t index_ = 0;
  std::optional<double> next_card_at_;
  bool faults_told_ = false;
};

}  // namespace tric
