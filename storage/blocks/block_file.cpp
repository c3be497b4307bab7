#include "storage/blocks/block_file.hpp"

#include <algorithm>

namespace tric {

void BlockFile::resize(std::size_t size) {
  static const auto zeros = std::make_shared<const Block>();
  if (size < size_ && size % block_size != 0) {
    write(size, std::span(*zeros).subspan(size % block_size));
  }
  blocks_.resize((size + block_size - 1) / block_size, zeros);
  size_ = size;
}

void BlockFile::read(std::size_t offset, std::span<char> bytes) const {
  while (!bytes.empty() && offset < size_) {
    const auto rest = std::span(block(offset / block_size)).subspan(offset % block_size);
    const std::size_t count = std::min(rest.size(), bytes.size());
    std::ranges::copy(rest.first(count), bytes.begin());
    bytes = bytes.subspan(count);
    offset += count;
  }
  std::ranges::fill(bytes, 0);
}

void BlockFile::write(std::size_t offset, std::span<const char> bytes) {
  if (offset + bytes.size() > size_) resize(offset + bytes.size());
  while (!bytes.empty()) {
    auto copy = std::make_shared<Block>(block(offset / block_size));
    const auto rest = std::span(*copy).subspan(offset % block_size);
    const std::size_t count = std::min(rest.size(), bytes.size());
    std::ranges::copy(bytes.first(count), rest.begin());
    blocks_[offset / block_size] = std::move(copy);
    bytes = bytes.subspan(count);
    offset += count;
  }
}

std::vector<std::size_t> BlockFile::written_since(const BlockFile& earlier) const {
  std::vector<std::size_t> written;
  for (std::size_t index = 0; index < blocks_.size(); ++index) {
    if (index >= earlier.blocks_.size() || blocks_[index] != earlier.blocks_[index]) {
      written.push_back(index);
    }
  }
  return written;
}

}  // namespace tric
