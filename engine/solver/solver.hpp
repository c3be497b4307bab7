#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <vector>

#include "engine/game/card_play.hpp"

namespace tric {

// Every value here is the total that a seat ends with, tricks already taken included, when it
// plays perfectly and the other two play perfectly against it: most tricks or, in No tricks,
// fewest. A search that was cut short knows only a range.
struct TrickRange {
  int least = 0;
  int most = 0;

  bool exact() const { return least == most; }
  std::optional<int> value() const { return exact() ? std::optional(least) : std::nullopt; }
  bool operator==(const TrickRange&) const = default;
};

// For the seat whose turn it is, after it plays `card`.
struct CardValue {
  Card card;
  TrickRange tricks;

  bool operator==(const CardValue&) const = default;
};

// When a call gives up, and answers with the bounds that it has.
struct SolveLimits {
  std::stop_token stop;
  std::optional<std::uint64_t> nodes;

  // What is left after `spent` nodes.
  SolveLimits less(std::uint64_t spent) const {
    return {stop, nodes ? std::optional(*nodes - std::min(*nodes, spent)) : std::nullopt};
  }
};

inline constexpr std::size_t default_solver_bytes = std::size_t{256} << 20U;

// Exact search with all cards open. One object serves one thread at a time. What it learns stays
// true for every deal, seat, contract and rule, so keep one for many calls: it needs no clearing.
class Solver {
 public:
  // The table starts small, and grows up to `max_bytes` only as searches fill it.
  explicit Solver(std::size_t max_bytes = default_solver_bytes);
  Solver(Solver&&) noexcept;
  Solver& operator=(Solver&&) noexcept;
  ~Solver();

  int tricks(const CardPlay& play, Seat seat);
  // `progress` is called, on this thread, each time that the range narrows. A range that is
  // already `known` saves work.
  TrickRange solve(const CardPlay& play, Seat seat, const SolveLimits& limits,
                   const std::function<void(TrickRange)>& progress = {},
                   std::optional<TrickRange> known = {});
  // Every legal card, in the order of CardSet.
  std::vector<CardValue> solve_cards(const CardPlay& play, const SolveLimits& limits = {});

  // Cards tried, over all calls so far.
  std::uint64_t nodes() const;
  // Forgets everything. Only node counts, and so what fits in a node limit, depend on that.
  void clear();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

// Whether two cards of the seat whose turn it is have no card of another seat between them.
bool interchangeable(const CardPlay& play, Card low, Card high);

}  // namespace tric
