#pragma once

#include <list>
#include <memory>
#include <optional>
#include <vector>

#include "tool/session/background.hpp"
#include "tool/session/gate.hpp"

namespace tric {

// Reviews lines in the background, the round on the table first, and stores each result with its
// match, whatever is on the table by then. The grades are had from the Gate.
class Reviewer {
 public:
  Reviewer(Place& place, Gate& gate, Notices& notices)
      : place_(place), gate_(gate), notices_(notices) {}

  // These are all about the line shown.
  void start();    // unless it is under way or complete
  void prepare();  // the same, but with no result to show
  void cancel();
  std::optional<double> progress() const;  // from 0 to 1, while it runs
  bool begun() const;                      // some of it has been graded
  bool complete() const;
  // Grows when start() has led to a complete review of the line shown.
  int results() const { return results_; }

 private:
  friend class Session;
  struct Report {
    double done = 0;
    std::vector<Grade> first_round;  // the one that was on the table
    std::optional<Review> review;
    FirstAttempts attempts;
  };
  struct Job {
    std::shared_ptr<OpenMatch> match;
    std::vector<Step> steps;
    bool asked_for = false;
    bool first_kept = false;
    Background<Report> work;
  };

  void update();
  // Takes up a review that was under way when its window closed.
  void go_on();
  bool is_of_line_shown(const Job& job) const;
  static void keep(const Job& job, Review review);

  Place& place_;
  Gate& gate_;
  Notices& notices_;
  std::list<Job> jobs_;
  int results_ = 0;
};

}  // namespace tric
