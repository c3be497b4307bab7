#pragma once

#include <optional>
#include <utility>

#include "tool/session/seen_table.hpp"
#include "tool/session/why.hpp"

namespace tric {

// A past decision of the learner's, as their seat saw it.
struct PastDecision {
  SeenTable table;
  PlayerView view;
  Move better;
  Move worse;
  bool found = false;  // they chose the better
  std::optional<Idea> idea;
};

// One moment that is being looked at again. Nothing is moved or marked for it.
class Recall {
 public:
  Why why;

  const std::optional<PastDecision>& moment() const { return moment_; }
  void open(PastDecision moment) {
    why.compare(moment.view, moment.better, moment.worse);
    moment_ = std::move(moment);
  }
  void close() {
    why.clear();
    moment_.reset();
  }

 private:
  std::optional<PastDecision> moment_;
};

}  // namespace tric
