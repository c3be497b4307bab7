#pragma once

#include <emscripten/val.h>

#include "storage/blocks/block_store.hpp"

namespace tric::browser {

// The database in IndexedDB, through tool/page/store.js. SQLite's calls wait for the page.
class PageStore final : public BlockStore {
 public:
  using BlockStore::BlockStore;

  Outcome lock() override;
  void unlock() override;
  Outcome store(const Snapshot& after) override;

  // What the page has read of the store: a Change, as tric.d.ts has it.
  void apply(const emscripten::val& change, bool replaced);
};

}  // namespace tric::browser
