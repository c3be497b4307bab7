#include "tool/features/learn/counting.hpp"

#include "tool/platform/clock.hpp"

namespace tric {

std::vector<FirstTry> Counting::tries() const {
  std::vector<FirstTry> found;
  for (std::size_t number = 0; number < drill_.questions.size(); ++number) {
    if (const std::optional<bool> right = drill_answer(learners_.attempts(), name_, number)) {
      found.push_back({.right = *right});
    }
  }
  return found;
}

void Counting::begin(const DrillName& name) {
  name_ = name;
  drill_ = make_drill(name.stage, name.seed);
  tricks_ = 0;
  match_ = drill_.after(0);
  number_ = 0;
  find_question();
}

void Counting::find_question() {
  const std::size_t count = drill_.questions.size();
  while (number_ < count && drill_answer(learners_.attempts(), name_, number_)) ++number_;
  if (number_ == count) {
    state_ = State::finished;
  } else {
    state_ = question().after == tricks_ ? State::asking : State::watching;
  }
}

void Counting::choose(std::size_t option) {
  if (state_ != State::asking) return;
  state_ = State::answered;
  chosen_ = option;
  if (drill_answer(learners_.attempts(), name_, number_)) return;  // in another window
  learners_.log({name_.key(number_), {}, option == question().right, wall_time()});
}

void Counting::next() {
  if (state_ == State::watching) match_ = drill_.after(++tricks_);
  if (state_ == State::watching || state_ == State::answered) find_question();
}

}  // namespace tric
