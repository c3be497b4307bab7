#pragma once

#include <cstddef>
#include <memory>
#include <span>

#include "engine/solver/layout.hpp"

namespace tric::solving {

// Lists of proofs, one for each shape: the suit lengths, and what is being proved. The searches say
// what an entry means. It is one Cell or a few, and all in a list are of one type.
class ProofTable {
 public:
  struct alignas(16) Cell {
    Bits first;
    Bits second;
  };

  explicit ProofTable(std::size_t max_bytes);

  // `variant`, from 0 to 15, tells apart the kinds, the rules and the searches. Bits 12 to 15, 28
  // to 31 and 44 to 47 are left for the search's own use.
  static constexpr Bits shape_of(Bits lengths, unsigned variant) {
    return lengths | (Bits{variant} << 60U);
  }
  void prefetch(Bits shape) const { __builtin_prefetch(&lists_[home(shape)]); }
  // An entry that `answers`, or null. It is good until the next call.
  template <typename Entry, typename Test>
  const Entry* find(Bits shape, Test answers) {
    const List& list = list_of(shape);
    auto* const first = reinterpret_cast<Entry*>(&cells_[list.start]);
    for (int i = list.size - 1; i >= 0; --i) {
      if (!answers(first[i])) continue;
      Entry* const promoted = first + (i + list.size) / 2;
      std::swap(first[i], *promoted);
      return promoted;
    }
    return nullptr;
  }
  // A full table is emptied first.
  template <typename Entry>
  void add(Bits shape, const Entry& entry) {
    constexpr std::size_t bytes = sizeof(Entry);
    new (append(shape, bytes / sizeof(Cell))) Entry(entry);
  }

  void clear();
  std::size_t bytes_used() const { return used_ * sizeof(Cell); }

 private:
  // The newest and the most used entries are at the end.
  struct List {
    Bits shape = 0;
    std::uint32_t start = 0;
    std::uint16_t size = 0;
    std::uint16_t capacity = 0;
  };
  static_assert(sizeof(List) == sizeof(Cell));

  // Variants that differ only in their lowest bit are neighbours.
  std::size_t home(Bits shape) const {
    const Bits odd = (shape >> 60U) & 1U;
    return (((shape ^ (odd << 60U)) * 0x9e37'79b9'7f4a'7c15) >> hash_shift_) ^ odd;
  }
  List& list_of(Bits shape) {
    std::size_t slot = home(shape);
    while (lists_[slot].shape != shape && lists_[slot].shape != 0) {
      slot = (slot + 1) & (lists_.size() - 1);
    }
    return lists_[slot];
  }
  void resize(std::size_t slots);
  void lengthen(List& list, std::size_t width);
  Cell* append(Bits shape, std::size_t width);

  std::size_t max_cells_;
  std::unique_ptr<Cell[]> cells_;  // not initialised, so the system lends only what is used
  std::size_t used_ = 0;
  std::span<List> lists_;  // among the cells; open addressing, at most half full
  int hash_shift_ = 0;
  std::size_t shapes_ = 0;
};

}  // namespace tric::solving
