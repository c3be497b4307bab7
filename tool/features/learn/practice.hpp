#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "tool/panels/workspace.hpp"
#include "tool/session/learners.hpp"
#include "tool/session/schedule.hpp"
#include "tool/session/strategy_book.hpp"
#include "tool/session/why.hpp"

namespace tric {

// One learner's puzzles: a question, the answer, and the next, in a set that has an end.
class Practice {
 public:
  enum class State : std::uint8_t { idle, asking, judging, answered };
  static constexpr int set_size = 5;

  Practice(Workspace& workspace, Learners& learners);
  void update();

  const std::string& learner() const { return learners_.current().name; }
  const std::vector<Attempt>& log() const { return learners_.attempts(); }
  IdeaProgress overall() const;  // only its tries, and those solved
  IdeaProgress progress(Idea idea) const;
  std::size_t own_mistakes() const { return own_.current() ? own_->size() : 0; }
  // Null until they are read.
  const std::vector<Exercise>* mistakes() const { return own_.current() ? &*own_ : nullptr; }
  void read_mistakes_again();  // a review may just have found more
  // The puzzles of one idea, or all.
  std::vector<const Exercise*> offered(std::optional<Idea> idea) const;

  State state() const { return state_; }
  std::optional<Idea> chosen_idea() const { return chosen_idea_; }
  // The entry of the strategy book that is being practised, or whose example is shown.
  const std::optional<BookEntry>& book_entry() const { return book_entry_; }
  bool shows_example() const { return shows_example_; }
  int tried() const { return tried_; }  // these two since start()
  int solved() const { return solved_; }
  int place_in_set() const { return in_set_; }  // from 1
  // Unless idle.
  const Exercise& exercise() const { return exercise_; }
  bool awaits_puzzle() const { return puzzle_wanted_; }
  int posed() const { return posed_; }  // counts the puzzles
  // The learner has met it today, so the answer does not count.
  bool repeats() const { return repeats_; }
  // Once answered: the learner's move, unless they gave up; and the best, which is that move if it
  // is right.
  const std::optional<Move>& answer_given() const { return answer_; }
  const Move& best() const { return best_; }
  bool answered_rightly() const { return answer_ == best_; }

  // With no idea, the schedule chooses. The puzzle comes when the learner's past has been read.
  void start(std::optional<Idea> idea);
  void start_on(const BookEntry& entry);
  // As if its rival had been the answer, but with no attempt. The entry must have an example.
  void show_example(const BookEntry& entry);
  // The puzzle that is posed, and the way back to one.
  std::optional<Link> link() const;
  void open(const Link& link);
  // False if there is no such puzzle any more.
  bool pose(const Item& item);
  // Once, after an answer. For a repeat it tells of the answer that counted.
  std::optional<FirstTry> take_first_try() { return std::exchange(first_try_, {}); }
  // None gives up. An illegal move changes nothing.
  void answer(std::optional<Move> move);
  void next();
  void leave();

  // Of the best move, against a wrong answer or else against the tempting move.
  Why why;

 private:
  void follow_learner();
  void show(Exercise exercise);
  void pose_next();
  void hear_explanation(const Explanation& told);
  void settle(const Move& best);
  void explain();

  Workspace& workspace_;
  Learners& learners_;
  int turns_ = 0;  // the learners'
  std::optional<Learner> own_asked_for_;
  Watched<std::vector<Exercise>> own_;
  std::vector<Attempt> summed_;  // the log that the progress is of
  ProgressByIdea progress_;

  std::optional<Idea> chosen_idea_;
  std::optional<BookEntry> book_entry_;
  bool shows_example_ = false;
  bool puzzle_wanted_ = false;
  int in_set_ = 0;
  int tried_ = 0;
  int solved_ = 0;
  State state_ = State::idle;
  int posed_ = 0;
  bool repeats_ = false;
  Exercise exercise_;
  std::optional<Move> answer_;
  Move best_;
  std::optional<FirstTry> first_try_;
};

}  // namespace tric
