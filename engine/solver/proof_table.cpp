#include "engine/solver/proof_table.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace tric::solving {
namespace {

constexpr std::size_t first_slots = 256;
constexpr std::size_t longest_list = 1024;
constexpr std::size_t fewest_bytes = std::size_t{96} << 10U;
// A list's start has 32 bits, and no array may take over half of the addresses.
constexpr auto most_bytes =
    static_cast<std::size_t>(std::min<std::uint64_t>(std::uint64_t{32} << 30U, PTRDIFF_MAX));
static_assert(fewest_bytes <= most_bytes);

// A large table is read all over, which is quicker with few pages. A small one never gets to them.
void prefer_huge_pages([[maybe_unused]] void* block, [[maybe_unused]] std::size_t bytes) {
#ifdef __linux__
  constexpr std::size_t page = std::size_t{2} << 20U;
  if (std::align(page, page, block, bytes) != nullptr) madvise(block, bytes, MADV_HUGEPAGE);
#endif
}

}  // namespace

ProofTable::ProofTable(std::size_t max_bytes)
    : max_cells_(std::clamp(max_bytes, fewest_bytes, most_bytes) / sizeof(Cell)),
      cells_(new Cell[max_cells_]) {
  prefer_huge_pages(cells_.get(), max_cells_ * sizeof(Cell));
  clear();
}

void ProofTable::clear() {
  lists_ = {};
  shapes_ = 0;
  used_ = 0;
  resize(first_slots);
}

void ProofTable::resize(std::size_t slots) {
  const std::span<List> old = std::exchange(lists_, {new (&cells_[used_]) List[slots], slots});
  used_ += slots;
  hash_shift_ = std::countl_zero(Bits{slots - 1});
  for (const List& list : old) {
    if (list.shape != 0) list_of(list.shape) = list;
  }
}

void ProofTable::lengthen(List& list, std::size_t width) {
  Cell* const first = &cells_[list.start];
  Cell* const end = first + list.size * width;
  if (list.capacity == longest_list) {
    constexpr std::size_t dropped = longest_list / 4;
    std::copy(first + dropped * width, end, first);
    list.size -= dropped;
    return;
  }
  std::copy(first, end, &cells_[used_]);
  list.start = static_cast<std::uint32_t>(used_);
  list.capacity = static_cast<std::uint16_t>(std::max(2, 2 * list.capacity));
  used_ += list.capacity * width;
}

ProofTable::Cell* ProofTable::append(Bits shape, std::size_t width) {
  const std::size_t more_slots = 2 * shapes_ >= lists_.size() ? 2 * lists_.size() : 0;
  if (used_ + more_slots + longest_list * width > max_cells_) {
    clear();
  } else if (more_slots > 0) {
    resize(more_slots);
  }
  List& list = list_of(shape);
  if (list.shape == 0) {
    list.shape = shape;
    ++shapes_;
  }
  if (list.size == list.capacity) lengthen(list, width);
  return &cells_[list.start + list.size++ * width];
}

}  // namespace tric::solving
