#pragma once

#include <deque>
#include <optional>

#include "tool/guest/seen_step.hpp"

namespace tric {

// A host sends its steps as fast as computers make them. This shows them one by one.
class Pacer {
 public:
  void add(SeenStep seen);
  void clear();
  // `pace` is the seconds for a card.
  void update(double now, double pace);
  // When the next step is shown, if one waits.
  std::optional<double> due(double pace) const;
  // The step shown has been seen for long enough.
  void hurry() { hurried_ = true; }

  const SeenStep* shown() const { return steps_.empty() ? nullptr : &steps_.front(); }
  const SeenStep* latest() const { return steps_.empty() ? nullptr : &steps_.back(); }
  bool caught_up() const { return steps_.size() == 1; }

 private:
  double pause(double pace) const;

  std::deque<SeenStep> steps_;
  std::optional<double> shown_at_;
  bool hurried_ = false;
};

}  // namespace tric
