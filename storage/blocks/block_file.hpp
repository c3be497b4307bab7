#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <span>
#include <vector>

namespace tric {

// A file in memory. Copies share the blocks that neither has written to since.
class BlockFile {
 public:
  static constexpr std::size_t block_size = 4096;
  using Block = std::array<char, block_size>;

  std::size_t size() const { return size_; }
  void resize(std::size_t size);
  // Fills what lies beyond the end with zeros.
  void read(std::size_t offset, std::span<char> bytes) const;
  void write(std::size_t offset, std::span<const char> bytes);

  const Block& block(std::size_t index) const { return *blocks_.at(index); }
  // The numbers of the blocks that it does not share with `earlier`.
  std::vector<std::size_t> written_since(const BlockFile& earlier) const;
  // Whether all is shared.
  bool operator==(const BlockFile&) const = default;

 private:
  std::size_t size_ = 0;
  std::vector<std::shared_ptr<const Block>> blocks_;
};

}  // namespace tric
