#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>

#include "storage/blocks/block_file.hpp"

namespace tric {

// Where a database is kept if there are no files, as in a browser. Others may share it.
class BlockStore {
 public:
  enum class Outcome : std::uint8_t { done, busy, full, refused };

  virtual ~BlockStore() = default;
  // The one right to write, among all programs and threads. It need not wait for it.
  virtual Outcome lock() = 0;
  virtual void unlock() = 0;
  // Whether another program has said that it has written, since the last call.
  virtual bool take_news() = 0;
  // `file` is what the last fetch() or store() that was done has left, or else empty.
  virtual Outcome fetch(BlockFile& file) = 0;
  // Stores all of the change, or none.
  virtual Outcome store(const BlockFile& before, const BlockFile& after) = 0;
};

// While it lives, a database that is opened under the name `file` lies in `store`. It is read from
// a copy in memory, so readers wait for nobody, and a commit is one call of store().
class MountedDatabase {
 public:
  // Makes `file`, which stays empty, and its folder.
  MountedDatabase(const std::filesystem::path& file, BlockStore& store);
  MountedDatabase(const MountedDatabase&) = delete;
  MountedDatabase& operator=(const MountedDatabase&) = delete;
  ~MountedDatabase();

  struct Vfs;

 private:
  std::unique_ptr<Vfs> vfs_;
};

// Makes a copy of a database fit for a store: without a write-ahead log, and of today's version.
// Throws Error unless it is a sound database of ours.
void prepare_for_store(const std::filesystem::path& file);

}  // namespace tric
