#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "tool/features/practice/schedule.hpp"
#include "tool/panels/workspace.hpp"
#include "tool/session/why.hpp"

namespace tric {

// One learner's puzzles: a question, the answer, the next.
class Practice {
 public:
  enum class State : std::uint8_t { idle, asking, judging, answered };

  explicit Practice(Workspace& workspace);
  // Ends the practice, and takes up that learner's attempts and mistakes.
  void follow(const std::string& learner);
  void update();

  const std::string& learner() const { return learner_; }
  const std::vector<Attempt>& log() const { return log_; }
  IdeaProgress progress(Idea idea) const;
  std::size_t own_mistakes() const { return own_.current() ? own_->size() : 0; }
  // The puzzles of one idea, or all.
  std::vector<const Exercise*> offered(std::optional<Idea> idea) const;

  State state() const { return state_; }
  std::optional<Idea> chosen_idea() const { return chosen_idea_; }
  int tried() const { return tried_; }  // these two since start()
  int solved() const { return solved_; }
  // Unless idle.
  const Exercise& exercise() const { return exercise_; }
  int posed() const { return posed_; }  // counts the puzzles
  // Once answered: the learner's move, unless they gave up; and the best, which is that move if it
  // is right.
  const std::optional<Move>& answer_given() const { return answer_; }
  const Move& best() const { return best_; }
  bool answered_rightly() const { return answer_ == best_; }

  // With no idea, the schedule chooses. The puzzle comes when the learner's past has been read.
  void start(std::optional<Idea> idea);
  // The puzzle that is posed, and the way back to one.
  std::optional<Link> link() const;
  void open(const Link& link);
  // None gives up. An illegal move changes nothing.
  void answer(std::optional<Move> move);
  void next();
  void leave();

  // Of the best move, against a wrong answer or else against the tempting move.
  Why why;

 private:
  void watch_own_mistakes();
  void pose();
  void hear_explanation(const Explanation& told);
  void settle(const Move& best);
  void explain();

  Workspace& workspace_;
  std::string learner_;
  int followed_ = 0;  // counts the learners, to tell whose log has come
  bool log_read_ = false;
  std::vector<Attempt> log_;
  ProgressByIdea progress_;
  Watched<std::vector<Exercise>> own_;
  std::optional<Unfinished> own_asked_with_;

  std::optional<Idea> chosen_idea_;
  bool puzzle_wanted_ = false;
  int tried_ = 0;
  int solved_ = 0;
  State state_ = State::idle;
  int posed_ = 0;
  Exercise exercise_;
  std::optional<Move> answer_;
  Move best_;
};

}  // namespace tric
