#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/study/lesson_run.hpp"
#include "tool/features/learn/lesson_shelf.hpp"
#include "tool/features/practice/practice.hpp"
#include "tool/panels/workspace.hpp"

namespace tric {

// The Learn screen's model: who is learning, the lessons and the one under way, and the practice.
class Course {
 public:
  explicit Course(Workspace& workspace);
  void update();

  const std::string& learner() const { return practice.learner(); }
  // All who have learnt or played here under a name.
  const std::vector<std::string>& known_names() const { return *known_names_; }
  // With `keep_progress`, the new name takes over all that the present learner has done.
  void choose_learner(const std::string& name, bool keep_progress);

  const LessonShelf& shelf() const { return shelf_; }
  const LessonRun* run() const { return run_ ? &*run_ : nullptr; }
  std::size_t index() const { return index_; }  // of that lesson
  RuleSet rules() const;                        // of the lesson or the puzzle under way
  std::optional<Link> link() const;             // the same

  void begin(std::size_t index);
  void ask_for_file();
  void attempt(const Move& move) { run_->attempt(move); }
  void choose(std::size_t option) { run_->choose(option); }
  void back() { run_->back(); }
  // To the next page, the next lesson, or after the last to the learner's table.
  void next();
  void leave() { run_.reset(); }

  void practise(std::optional<Idea> idea);
  // At the learner's table, by those rules.
  void play();

  Practice practice;

 private:
  void follow(const std::string& learner);
  void open(const Link& link);
  void pace_lesson();
  void tell(const std::vector<Text>& remarks);

  Workspace& workspace_;
  LessonShelf shelf_;
  Watched<std::vector<std::string>> known_names_;
  std::optional<LessonRun> run_;
  std::size_t index_ = 0;
  std::optional<double> next_card_at_;
  bool remarks_told_ = false;
};

}  // namespace tric
