#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <vector>

#include "engine/solver/layout.hpp"

namespace tric::solving {

// Proofs, listed by shape: the suit lengths, solo's place and the rules. A proof names only the
// ranks that it rests on, so one entry answers for many layouts, of any deal.
class Table {
 public:
  explicit Table(std::size_t max_bytes);

  // `variant`, from 0 to 15, tells apart the games and rules.
  static constexpr Bits shape_of(const Layout& layout, unsigned variant) {
    return layout.lengths | (static_cast<Bits>(layout.solo) << 12U) | (Bits{variant} << 28U);
  }
  void prefetch(Bits shape) const { __builtin_prefetch(&lists_[home(shape)]); }
  std::optional<Proof> find(Bits shape, const Layout& layout, int need);
  // A full table is emptied first.
  void add(Bits shape, const Layout& layout, int need, Proof proof);

  void clear();
  std::size_t bytes_used() const { return lists_.size() * sizeof(List) + used_ * sizeof(Entry); }

 private:
  // Two bits a card, one in each word, name its owner; 0 is anyone. The bound is in the bits that
  // the lanes of `first` have to spare, and its direction in those of `second`.
  struct Entry {
    Bits first;
    Bits second;

    static constexpr Bits reached_bit = Bits{1} << 13U;
    static constexpr Entry of(const Layout& layout) {
      return {layout.hands[0] | layout.hands[2], layout.hands[1] | layout.hands[2]};
    }
    constexpr Bits ranks() const { return (first | second) & all_lanes; }
    constexpr bool reached() const { return (second & reached_bit) != 0; }
    constexpr int need() const {
      return static_cast<int>(((first >> 13U) & 7U) | ((first >> 26U) & 24U));
    }
    constexpr bool fits(const Entry& other) const {
      return (((first ^ other.first) | (second ^ other.second)) & ranks()) == 0;
    }
    constexpr bool settles(int asked) const {
      return reached() ? asked <= need() : asked >= need();
    }
  };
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

inline std::optional<Proof> Table::find(Bits shape, const Layout& layout, int need) {
  const List& list = list_of(shape);
  const Entry asked = Entry::of(layout);
  Entry* const first = &entries_[list.start];
  for (int i = list.size - 1; i >= 0; --i) {
    const Entry entry = first[i];
    if (!entry.fits(asked) || !entry.settles(need)) continue;
    std::swap(first[i], first[(i + list.size) / 2]);
    return Proof{entry.reached(), entry.ranks()};
  }
  return std::nullopt;
}

}  // namespace tric::solving
