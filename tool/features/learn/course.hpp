#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/study/lesson_run.hpp"
#include "tool/features/learn/lesson_maker.hpp"
#include "tool/features/learn/lesson_shelf.hpp"
#include "tool/features/learn/practice.hpp"
#include "tool/panels/workspace.hpp"
#include "tool/session/why.hpp"

namespace tric {

// The Learn screen's model: who is learning, the lessons, the one under way, the one that is being
// written, and the practice.
class Course {
 public:
  explicit Course(Workspace& workspace);
  void update();

  const Learner& learner() const { return learners.current(); }

  const LessonShelf& shelf() const { return shelf_; }
  const LessonRun* run() const { return run_ ? &*run_ : nullptr; }
  std::size_t index() const { return shelf_.find(running_.id).value_or(0); }  // of that lesson
  RuleSet rules() const;             // of the lesson, the puzzle or the book
  std::optional<Link> link() const;  // the same; throws Error if a page is not finished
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
  // For the rules of the match on the table. Null while it is closed.
  const StrategyBook* book() const { return book_ ? &*book_ : nullptr; }
  void open_book() { book_.emplace(workspace_.session.place.setup().rules); }
  void close_book() { book_.reset(); }
  // At the learner's table, by those rules.
  void play();

  Learners learners;

 private:
  LessonShelf shelf_;

 public:
  Practice practice;
  LessonMaker maker;

 private:
  void start(std::size_t index);
  void close_maker();
  void follow_learner();
  void seat_learner(const Learner& before, bool another);
  void follow_shelf();
  void name_the_table();
  void open(const Link& link);
  void pace_lesson();
  void tell(const std::vector<Text>& remarks);

  Workspace& workspace_;
  Learner followed_;
  int turns_ = 0;
  Watched<PerSeat<std::string>> table_names_;
  std::pair<int, std::optional<MatchId>> named_;  // the table's opening and match
  LessonShelf::Entry running_;                    // as it was when the run began
  std::optional<LessonRun> run_;
  std::optional<double> next_card_at_;
  std::optional<StrategyBook> book_;
  Why coach_;
  bool was_presenting_ = false;
};

}  // namespace tric
