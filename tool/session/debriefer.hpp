#pragma once

#include <map>
#include <optional>
#include <vector>

#include "tool/session/recall.hpp"
#include "tool/session/session.hpp"

namespace tric {

// What the learner is told of one round, or of several.
struct LookBack {
  struct Weighed {
    PastDecision moment;
    double gap = 0;
    bool beats_novice = false;
  };

  std::optional<Weighed> best;
  std::vector<Weighed> errors;  // the costliest first
  int points = 0;
  double cost = 0;
  double gain = 0;

  void add(const LookBack& other);
  Text luck() const { return luck_in_words(points, cost, gain); }
};

// Looks back at each round of a lone human as it ends, and at their match. It works in the
// background from their own views, so it marks no aid, and nothing waits for it.
class Debriefer {
 public:
  explicit Debriefer(Session& session) : session_(session) {}

  Recall recall;

  // Call in each frame. Gives what Why::update does.
  std::optional<double> update(double now, bool wanted);

  // Whether the place shown is the end of such a round.
  bool is_due() const { return due_.has_value(); }
  // These two are null, or none, until they are ready.
  const LookBack* round() const;
  std::optional<LookBack> match() const;
  const std::optional<Text>& failure() const { return work_.failure(); }

  // The match's review.
  bool reviewing() const { return reviewing_; }
  void review(bool open) { reviewing_ = open; }

 private:
  struct Entry {
    RoundResult result;
    std::optional<LookBack> told;
  };

  std::optional<Seat> learner() const;
  void forget_what_is_undone();
  void start(const RoundResult& result, Seat seat);

  Session& session_;
  std::int64_t stamp_ = -1;
  int opening_ = 0;
  std::optional<int> due_;
  bool reviewing_ = false;
  std::map<int, Entry> rounds_;
  int working_on_ = 0;
  Background<LookBack> work_;
};

}  // namespace tric
