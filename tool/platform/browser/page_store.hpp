#pragma once

#include <atomic>
#include <string_view>

#include "storage/blocks/block_store.hpp"

namespace tric::browser {

// The database in IndexedDB, through tool/page/store.js. Each call waits for the main thread.
class PageStore final : public BlockStore {
 public:
  Outcome lock() override;
  void unlock() override;
  bool take_news() override { return news_.exchange(false); }
  Outcome fetch(BlockFile& file) override;
  Outcome store(const BlockFile& before, const BlockFile& after) override;

  void note_news() { news_ = true; }
  // Every tab then starts again, and until it has, can neither read nor write.
  Outcome replace(std::string_view database);

 private:
  std::atomic<bool> news_ = false;
};

}  // namespace tric::browser
