#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/study/lesson_run.hpp"
#include "tool/features/learn/agendas.hpp"
#include "tool/features/learn/counting.hpp"
#include "tool/features/learn/deal_play.hpp"
#include "tool/features/learn/lesson_maker.hpp"
#include "tool/features/learn/lesson_shelf.hpp"
#include "tool/features/learn/planner.hpp"
#include "tool/features/learn/practice.hpp"
#include "tool/panels/workspace.hpp"
#include "tool/session/why.hpp"

namespace tric {

// The Learn screen's model: who is learning, the lessons, the one under way, the one that is being
// written, the practice, and the agenda that leads from one to the next.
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
  void choose(std::size_t option);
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
  void list_deals();
  void count();  // a drill at the learner's stage

  const std::string& in_own_language(const Wording& wording) const {
    return wording.in(keyword(workspace_.language));
  }
  const Planner& planner() const { return planner_; }
  // The item of the agenda that was started last, until it is left.
  const std::optional<Item>& item() const { return item_; }
  bool in_agenda() const { return item_ && agendas.shown() != nullptr; }
  Text name_of(const Agenda& agenda, std::size_t place) const;
  bool awaits_item() const { return wish_ != Wish::none; }

  // Plans the day's work, unless it has been begun, and goes on with it.
  void begin_today();
  void show_agenda(const Agenda& agenda);
  // These two are for the agenda that is shown.
  void go_on();
  void take_up(std::size_t place);
  // Leaves whatever is on the table here, and its agenda.
  void stop();
  // Counts the lessons on the rules as done.
  void know_the_rules();

  Learners learners;
  Agendas agendas{learners};
  Counting counting{learners};

 private:
  LessonShelf shelf_;

 public:
  Practice practice;
  DealPlay deals;
  LessonMaker maker;

 private:
  enum class Wish : std::uint8_t { none, today, next_item };

  // course_agenda.cpp
  void leave_item();
  void grant_wish();
  void rejoin_agenda();
  bool start_item(std::size_t place);
  void start_round(std::size_t place, const Item& item);
  void report(Item::Kind kind, const std::string& subject, const std::vector<FirstTry>& tries);
  void report_work();
  const Agenda* agenda_at_hand() const;
  std::optional<NextStep> next_step() const;
  void take_next_step();

  void take_requests();
  void note_try(std::size_t page, const std::string& answer, bool right);
  void start(std::size_t index);
  void close_maker();
  void follow_learner();
  void seat_learner(const Learner& before, bool another);
  void fit_the_table();
  bool only_dealt() const;
  void follow_shelf();
  void name_the_table();
  void open(const Link& link);
  void pace_lesson();
  void tell(const std::vector<Text>& remarks);

  Workspace& workspace_;
  Learner followed_;
  int turns_ = 0;
  std::optional<int> fitted_turns_;
  Watched<PerSeat<std::string>> table_names_;
  std::pair<int, std::optional<MatchId>> named_;  // the table's opening and match
  LessonShelf::Entry running_;                    // as it was when the run began
  std::optional<LessonRun> run_;
  std::map<std::size_t, FirstTry> tries_;  // by its pages
  std::optional<double> next_card_at_;
  std::optional<StrategyBook> book_;
  Why coach_;
  bool was_presenting_ = false;
  Tab tab_ = Tab::table;  // at the last update
  Planner planner_{learners, shelf_};
  Wish wish_ = Wish::none;
  bool from_link_ = false;  // the lesson or the puzzle, until the agendas have been read
  std::optional<Item> item_;
  std::string round_key_;  // of the match that this window dealt for an agenda
};

}  // namespace tric
