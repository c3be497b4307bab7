#pragma once

#include <optional>
#include <vector>

#include "tool/session/session.hpp"

namespace tric {

// Reviews the session's main line in the background, and stores the result with the match.
class Reviewer {
 public:
  Reviewer(Session& session, Notices& notices) : session_(session), notices_(notices) {}

  void start();
  void cancel() { work_.cancel(); }
  // Call in each frame. True when a review has just been finished.
  bool update();
  // From 0 to 1, while it runs.
  std::optional<double> progress() const;
  // Whether the stored review covers the whole main line.
  bool complete() const;

  // The grades of the line shown. Under See as, only that seat's.
  std::vector<Grade> grades() const;
  std::optional<Grade> grade_here() const;
  // The place of the next or the previous loss that is more than noise, going round.
  std::optional<int> next_mistake(bool forward = true) const;

 private:
  struct Report {
    double done = 0;
    std::optional<Review> review;
  };

  Session& session_;
  Notices& notices_;
  int opening_ = 0;
  std::vector<Step> steps_;  // those under review
  Background<Report> work_;
};

}  // namespace tric
