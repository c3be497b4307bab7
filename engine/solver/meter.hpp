#pragma once

#include "engine/solver/parallel.hpp"
#include "engine/solver/solver.hpp"

namespace tric::solving {

// Counts the cards that a search tries, and says when it must give up.
class Meter {
 public:
  void limit(const SolveLimits& limits) {
    stop_ = limits.stop;
    last_node_ = nodes_ + std::min(limits.nodes.value_or(UINT64_MAX), UINT64_MAX - nodes_);
    next_look_ = 0;
    stopped_ = false;
  }
  void count() { ++nodes_; }
  std::uint64_t nodes() const { return nodes_; }

  bool runs_out() {
    if (nodes_ < next_look_) [[likely]]
      return false;
    give_way();
    stopped_ = nodes_ >= last_node_ || stop_.stop_requested();
    if (!stopped_) next_look_ = std::min(nodes_ + nodes_between_looks, last_node_);
    return stopped_;
  }
  // From then on every answer is worthless, and none may be kept.
  bool stopped() const { return stopped_; }

 private:
  static constexpr std::uint64_t nodes_between_looks = 1024;

  std::uint64_t nodes_ = 0;
  std::uint64_t next_look_ = 0;
  std::uint64_t last_node_ = UINT64_MAX;
  std::stop_token stop_;
  bool stopped_ = false;
};

}  // namespace tric::solving
