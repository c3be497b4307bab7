#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/study/lesson_run.hpp"
#include "tool/features/learn/lesson_maker.hpp"
#include "tool/features/learn/lesson_shelf.hpp"
#include "tool/features/practice/practice.hpp"
#include "tool/panels/workspace.hpp"
#include "tool/session/why.hpp"

namespace tric {

// The Learn screen's model: who is learning, the lessons, the one under way, the one that is being
// written, and the practice.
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
  // What is said to the last try, if that was wrong. Where the lesson has no words, the coach has.
  Text correction() const;
  bool trying_draft() const { return run_ && maker.is_open(); }
  bool making() const { return !run_ && maker.is_open(); }

  void begin(std::size_t index);
  void ask_for_file();
  void attempt(const Move& move);
  void choose(std::size_t option) { run_->choose(option); }
  void back() { run_->back(); }
  // To the next page, the next lesson, or after the last to the learner's table.
  void next();
  void leave() { run_.reset(); }

  void make() { workspace_.make_lesson({}); }
  void change(std::size_t index);
  void try_draft(std::size_t page);
  // Puts the lesson under way among the user's own.
  void keep();
  // The lesson under way, or else the one that is being written.
  void ask_to_export();

  void practise(std::optional<Idea> idea);
  // At the learner's table, by those rules.
  void play();

 private:
  // Before the maker, which saves to it as it goes.
  LessonShelf shelf_;

 public:
  Practice practice;
  LessonMaker maker;

 private:
  void start(std::size_t index);
  void close_maker();
  void follow(const std::string& learner);
  void open(const Link& link);
  void pace_lesson();
  void tell(const std::vector<Text>& remarks);

  Workspace& workspace_;
  Watched<std::vector<std::string>> known_names_;
  std::optional<LessonRun> run_;
  std::size_t index_ = 0;
  std::optional<double> next_card_at_;
  Why coach_;
  bool was_presenting_ = false;
  bool remarks_told_ = false;
};

}  // namespace tric
