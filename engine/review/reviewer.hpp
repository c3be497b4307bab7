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
};

// Grades every unforced decision of the main line, in order. The result does not depend on the
// number of threads. None if it was stopped.
std::optional<Review> review_match(const History& history, const ReviewOptions& options = {});

}  // namespace tric
