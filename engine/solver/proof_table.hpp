#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include "engine/solver/layout.hpp"

namespace tric::solving {

// Lists of proofs, one for each shape: the suit lengths, solo's place, and what is being proved.
// The searches say what the 16 bytes of an entry mean.
class ProofTable {
 public:
  struct alignas(16) Entry {
    Bits first;
    Bits second;
  };

  explicit ProofTable(std::size_t max_bytes);

  // `variant`, from 0 to 15, tells apart the kinds, the rules and the searches. Bits 14, 15, 28 to
  // 31 and 44 to 47 are left for the search's own use.
  static constexpr Bits shape_of(const Layout& layout, unsigned variant) {
    return layout.lengths | (static_cast<Bits>(layout.solo) << 12U) | (Bits{variant} << 60U);
  }
  void prefetch(Bits shape) const { __builtin_prefetch(&lists_[home(shape)]); }
  // An entry that `answers`, or null. It is good until the next call.
  template <typename Test>
  const Entry* find(Bits shape, Test answers) {
    const List& list = list_of(shape);
    Entry* const first = &entries_[list.start];
    for (int i = list.size - 1; i >= 0; --i) {
      if (!answers(first[i])) continue;
      Entry* const promoted = first + (i + list.size) / 2;
      std::swap(first[i], *promoted);
      return promoted;
    }
    return nullptr;
  }
  // A full table is emptied first.
  void add(Bits shape, Entry entry);

  void clear();
  std::size_t bytes_used() const { return lists_.size() * sizeof(List) + used_ * sizeof(Entry); }

 private:
  // The newest and the most used entries are at the end.
  struct List {
    Bits shape = 0;
    std::uint32_t start = 0;
    std::uint16_t size = 0;
    std::uint16_t capacity = 0;
  };

  std::size_t home(Bits shape) const { return (shape * 0x9e37'79b9'7f4a'7c15) >> hash_shift_; }
  List& list_of(Bits shape) {
    std::size_t slot = home(shape);
    while (lists_[slot].shape != shape && lists_[slot].shape != 0) {
      slot = (slot + 1) & (lists_.size() - 1);
    }
    return lists_[slot];
  }
  void resize(std::size_t slots);
  void make_room();
  void lengthen(List& list);

  std::size_t max_slots_;
  std::size_t max_entries_;
  std::vector<List> lists_;  // open addressing, at most half full
  int hash_shift_ = 0;
  std::size_t shapes_ = 0;
  std::unique_ptr<Entry[]> entries_;  // not initialised, so the system lends only what is used
  std::size_t used_ = 0;
};

}  // namespace tric::solving
