#pragma once

#include <optional>
#include <vector>

#include "engine/study/drill.hpp"
#include "tool/session/drills.hpp"
#include "tool/session/learners.hpp"

namespace tric {

// One learner's way through a counting drill. One that was broken off is watched again from the
// first trick, without the questions that have been answered.
class Counting {
 public:
  enum class State : std::uint8_t { idle, watching, asking, answered, finished };

  explicit Counting(Learners& learners) : learners_(learners) {}

  State state() const { return state_; }
  // The rest, unless idle.
  const DrillName& name() const { return name_; }
  const Drill& drill() const { return drill_; }
  int tricks() const { return tricks_; }  // that have been shown
  const Match& match() const { return match_; }
  std::size_t number() const { return number_; }  // of the question at hand, or the next
  const CountQuestion& question() const { return drill_.questions.at(number_); }
  std::size_t chosen() const { return chosen_; }  // once answered
  std::vector<FirstTry> tries() const;

  void begin(const DrillName& name);
  void choose(std::size_t option);
  // To the next trick, or on from an answer.
  void next();
  void leave() { state_ = State::idle; }

 private:
  void find_question();

  Learners& learners_;
  State state_ = State::idle;
  DrillName name_;
  Drill drill_;
  int tricks_ = 0;
  Match match_;
  std::size_t number_ = 0;
  std::size_t chosen_ = 0;
};

}  // namespace tric
