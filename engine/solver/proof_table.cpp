#include "engine/solver/proof_table.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

namespace tric::solving {
namespace {

constexpr std::size_t first_slots = 256;
constexpr std::size_t longest_list = 1024;
constexpr std::size_t fewest_bytes = std::size_t{64} << 10U;
// A list's start has 32 bits, and no array may take over half of the addresses.
constexpr auto most_bytes =
    static_cast<std::size_t>(std::min<std::uint64_t>(std::uint64_t{32} << 30U, PTRDIFF_MAX));
static_assert(fewest_bytes <= most_bytes);

}  // namespace

ProofTable::ProofTable(std::size_t max_bytes) {
  max_bytes = std::clamp(max_bytes, fewest_bytes, most_bytes);
  max_slots_ = std::bit_floor(max_bytes / 3 / sizeof(List));
  // While the lists' index doubles, the old one is still there.
  max_entries_ = (max_bytes - max_slots_ * sizeof(List) * 3 / 2) / sizeof(Entry);
  entries_.reset(new Entry[max_entries_]);  // NOLINT(modernize-make-unique): that would zero it
  clear();
}

void ProofTable::clear() {
  lists_.clear();
  resize(first_slots);
  shapes_ = 0;
  used_ = 0;
}

void ProofTable::resize(std::size_t slots) {
  const std::vector<List> old = std::exchange(lists_, std::vector<List>(slots));
  hash_shift_ = std::countl_zero(Bits{slots - 1});
  for (const List& list : old) {
    if (list.shape != 0) list_of(list.shape) = list;
  }
}

void ProofTable::make_room() {
  const bool crowded = 2 * shapes_ >= lists_.size();
  if (used_ + longest_list > max_entries_ || (crowded && lists_.size() == max_slots_)) {
    std::ranges::fill(lists_, List{});
    shapes_ = 0;
    used_ = 0;
  } else if (crowded) {
    resize(2 * lists_.size());
  }
}

void ProofTable::lengthen(List& list) {
  Entry* const first = &entries_[list.start];
  if (list.capacity == longest_list) {
    constexpr std::size_t dropped = longest_list / 4;
    std::copy(first + dropped, first + list.size, first);
    list.size -= dropped;
    return;
  }
  std::copy_n(first, list.size, &entries_[used_]);
  list.start = static_cast<std::uint32_t>(used_);
  list.capacity = static_cast<std::uint16_t>(std::max(2, 2 * list.capacity));
  used_ += list.capacity;
}

void ProofTable::add(Bits shape, Entry entry) {
  make_room();
  List& list = list_of(shape);
  if (list.shape == 0) {
    list.shape = shape;
    ++shapes_;
  }
  if (list.size == list.capacity) lengthen(list);
  entries_[list.start + list.size++] = entry;
}

}  // namespace tric::solving
