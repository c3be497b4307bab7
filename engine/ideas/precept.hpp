#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/ideas/facts.hpp"

namespace tric {

// A fact lies within these bounds. One that a move does not have meets no condition.
struct Condition {
  static constexpr int unbounded = 99;

  Fact fact;
  int least = -unbounded;
  int most = unbounded;

  constexpr bool admits(int value) const { return value >= least && value <= most; }
  constexpr bool is_met(const Facts& facts) const { return admits(facts[fact]); }
  bool operator==(const Condition&) const = default;
};

// Of the moves that meet the conditions, those with the most or the least of a fact come first.
struct Sorting {
  Fact fact;
  int sign = 1;  // -1 for the least

  constexpr int of(int value) const { return value == Facts::none ? Facts::none : sign * value; }
  bool operator==(const Sorting&) const = default;
};

enum class Stance : std::uint8_t { choose, avoid };

// A maxim without its words. It prefers a move that meets all its conditions to one that does not
// or, to avoid them, the other way round.
struct Precept {
  static constexpr int most_conditions = 4;

  Occasion occasion;
  Stance stance = Stance::choose;
  std::vector<Condition> conditions;
  std::optional<Sorting> sorting;  // only to choose

  // The sorting counts as a condition.
  int size() const { return static_cast<int>(conditions.size()) + (sorting ? 1 : 0); }
  // The conditions that a move fails.
  std::vector<Condition> unmet(const Facts& facts) const;
  // It prefers one move to another if, and only if, its merit is higher.
  int merit(const Facts& facts) const;
  // Drops those of `places`, which are in `moves`, that it puts behind another of them.
  void sift(std::vector<std::size_t>& places, const std::vector<Facts>& moves) const;
  bool operator==(const Precept&) const = default;
};

}  // namespace tric
