#pragma once

#include <functional>

#include "engine/game/history.hpp"
#include "engine/review/grading.hpp"

namespace tric {

struct ReviewOptions {
  std::stop_token stop;
  // Called on any of the threads, but never on two at once.
  std::function<void(int done, int total)> progress;
  int threads = 0;  // 0: one for each core
  int effort = default_review_effort;
  LineId line = main_line;   // a branch is graded from the start of the record
  std::optional<Seat> seat;  // only this one's decisions
  // This round is graded before the others. `first_graded` then gets its grades, as `progress` is
  // called.
  int first_round = 0;
  std::function<void(const std::vector<Grade>&)> first_graded;
};

// Grades every unforced decision of a line, in order. The result does not depend on the
// number of threads. None if it was stopped.
std::optional<Review> review_match(const History& history, const ReviewOptions& options = {});

}  // namespace tric
