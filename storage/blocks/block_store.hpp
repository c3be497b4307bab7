#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>

#include "storage/blocks/block_file.hpp"

namespace tric {

// Where a database is kept if there are no files, as in a browser. Others may share it.
//
// While this lives, a database that is opened under its name lies here. It is read from a copy in
// memory, so readers wait for nobody, and a commit is one call of store().
class BlockStore {
 public:
  enum class Outcome : std::uint8_t { done, busy, full, refused };
  using Snapshot = std::shared_ptr<const BlockFile>;

  // Makes `file`, which stays empty, and its folder.
  explicit BlockStore(const std::filesystem::path& file);
  BlockStore(const BlockStore&) = delete;
  BlockStore& operator=(const BlockStore&) = delete;
  virtual ~BlockStore();

  Snapshot latest() const;

  // The one right to write, among all programs and threads. Once it is had, latest() is what was
  // last stored. It need not wait for it.
  virtual Outcome lock() = 0;
  virtual void unlock() = 0;
  // Stores all of the change from latest(), and calls take(); or does neither. It also unlocks.
  virtual Outcome store(const Snapshot& after) = 0;

  struct Vfs;

 protected:
  // For any thread: this is what is stored now.
  void take(Snapshot stored);
  // The same, if it is another database. To those that are open, their file has been replaced.
  void take_other(Snapshot stored);

 private:
  std::unique_ptr<Vfs> vfs_;
};

}  // namespace tric
