#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/game/card_play.hpp"

namespace tric::test {

// The yardstick for tric's solver, with which it shares only the rules: what a competent first
// attempt would be. It is alpha-beta with a null window, tries touching cards once and the likely
// ones first, and keeps bounds in a table keyed on relative ranks.
class PlainSolver {
 public:
  explicit PlainSolver(int table_bits = 22) : table_(std::size_t{1} << table_bits) {}

  // As Solver::tricks. Call it once: the table holds what is true for that seat and contract.
  int tricks(const CardPlay& play, Seat seat);
  std::uint64_t nodes() const { return nodes_; }  // cards tried

 private:
  // For each suit, who holds each card that is left, from the lowest up.
  using Key = std::array<std::uint32_t, 4>;
  // Bounds on the tricks that the seat takes from the start of a trick on.
  struct Entry {
    Key key{};
    Seat leader = Seat::south;
    int least = 0;
    int most = 0;
  };

  bool reaches(const CardPlay& play, int total);
  bool reaches_by_cards(const CardPlay& play, int total);
  int promise(const CardPlay& play, Card card) const;
  Entry& slot(const Entry& wanted);

  std::vector<Entry> table_;
  Seat seat_ = Seat::south;
  std::uint64_t nodes_ = 0;
};

}  // namespace tric::test
