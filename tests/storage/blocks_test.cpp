// A database in a store of blocks, as in a browser. Each Tab stands for one page.

#include <doctest/doctest.h>

#include <mutex>
#include <thread>

#include "storage/blocks/block_store.hpp"
#include "storage/match_list.hpp"
#include "tests/storage/stored_support.hpp"

namespace tric::test {
namespace {

struct SharedBlocks {
  std::mutex right_to_write;
  std::mutex mutex;
  BlockFile file;
  BlockStore::Outcome storing = BlockStore::Outcome::done;
};

// It is never told of the others' writes, so it finds them only when it comes to write itself.
class Tab : public BlockStore {
 public:
  explicit Tab(SharedBlocks& shared) : shared_(shared) {}

  Outcome lock() override {
    return shared_.right_to_write.try_lock() ? Outcome::done : Outcome::busy;
  }
  void unlock() override { shared_.right_to_write.unlock(); }
  bool take_news() override { return false; }
  Outcome fetch(BlockFile& file) override {
    const std::lock_guard guard(shared_.mutex);
    file = shared_.file;
    return Outcome::done;
  }
  Outcome store(const BlockFile& before, const BlockFile& after) override {
    const std::lock_guard guard(shared_.mutex);
    if (shared_.storing != Outcome::done) return shared_.storing;
    for (const std::size_t index : after.written_since(before)) {
      shared_.file.write(index * BlockFile::block_size, after.block(index));
    }
    shared_.file.resize(after.size());
    return Outcome::done;
  }

 private:
  SharedBlocks& shared_;
};

struct InBlocks {
  // What has been stored, as a file that a desktop can open.
  Database stored() {
    std::string bytes(shared.file.size(), '\0');
    shared.file.read(0, bytes);
    put_file(folder / "copy.db", bytes);
    return Database(folder / "copy.db");
  }

  TempDir folder;
  SharedBlocks shared;
  Tab first{shared};
  MountedDatabase mounted{folder / "first/a.db", first};
  Database db{folder / "first/a.db"};
};

}  // namespace

TEST_CASE_FIXTURE(InBlocks, "two tabs that write at once lose nothing") {
  constexpr int each = 10;
  Tab second(shared);
  const MountedDatabase also_mounted(folder / "second/a.db", second);
  const auto store_some = [](Database& into, int seed) {
    for (int i = seed; i < seed + each; ++i) {
      create_match(into, first_steps(played_record(static_cast<unsigned>(i)), 20));
    }
  };
  Database other(folder / "second/a.db");
  {
    const std::jthread writer([&] { store_some(other, each); });
    store_some(db, 0);
  }
  Database copy = stored();
  CHECK(count_matches(copy, {}) == 2 * each);
  CHECK(std::filesystem::file_size(folder / "first/a.db") == 0);
}

TEST_CASE_FIXTURE(InBlocks, "a commit that the store does not take leaves no trace") {
  const MatchId kept = create_match(db, played_record(1)).id;
  shared.storing = BlockStore::Outcome::full;
  CHECK(cause_of([&] { create_match(db, played_record(2)); }) == StorageFault::Cause::disk_full);
  shared.storing = BlockStore::Outcome::refused;
  CHECK(cause_of([&] { create_match(db, played_record(2)); }) == StorageFault::Cause::other);
  CHECK(count_matches(db, {}) == 1);

  shared.storing = BlockStore::Outcome::done;
  const MatchId later = create_match(db, played_record(3)).id;
  Database copy = stored();
  CHECK(count_matches(copy, {}) == 2);
  CHECK(stored_record(copy, kept) == played_record(1));
  CHECK(stored_record(copy, later) == played_record(3));
}

TEST_CASE_FIXTURE(InBlocks, "a database is saved from a store, and only a sound one fits back") {
  const MatchId id = create_match(db, played_record(1)).id;
  const std::filesystem::path file = folder / "saved.db";
  db.copy_to(file);
  {
    Database on_desktop(file);
    CHECK(stored_record(on_desktop, id) == played_record(1));
  }
  prepare_for_store(file);
  CHECK(ask_sql(file, "PRAGMA journal_mode") == "delete");

  const std::string whole = file_contents(file);
  for (const std::string& bytes :
       {std::string(), std::string(9000, 'x'), whole.substr(0, whole.size() / 2)}) {
    put_file(file, bytes);
    CHECK(cause_of([&] { prepare_for_store(file); }) == StorageFault::Cause::damaged);
  }
}

}  // namespace tric::test
