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
  BlockStore::Snapshot file = std::make_shared<const BlockFile>();
  BlockStore::Outcome storing = BlockStore::Outcome::done;
  int replacements = 0;
};

// It is never told of the others' writes, so it finds them only when it comes to write itself.
class Tab : public BlockStore {
 public:
  Tab(const std::filesystem::path& file, SharedBlocks& shared)
      : BlockStore(file), shared_(shared) {}

  Outcome lock() override {
    if (!shared_.right_to_write.try_lock()) return Outcome::busy;
    if (shared_.file == seen_) return Outcome::done;
    seen_ = shared_.file;
    const bool same = std::exchange(replacements_, shared_.replacements) == shared_.replacements;
    same ? take(shared_.file) : take_other(shared_.file);
    return Outcome::done;
  }
  void unlock() override { shared_.right_to_write.unlock(); }
  Outcome store(const Snapshot& after) override {
    const std::lock_guard held(shared_.right_to_write, std::adopt_lock);
    if (shared_.storing != Outcome::done) return shared_.storing;
    BlockFile file = *shared_.file;
    for (const std::size_t index : after->written_since(*latest())) {
      file.write(index * BlockFile::block_size, after->block(index));
    }
    file.resize(after->size());
    seen_ = shared_.file = std::make_shared<const BlockFile>(std::move(file));
    take(after);
    return Outcome::done;
  }

 private:
  SharedBlocks& shared_;
  Snapshot seen_;
  int replacements_ = 0;
};

struct InBlocks {
  // What has been stored, as a file that a desktop can open.
  Database stored() {
    std::string bytes(shared.file->size(), '\0');
    shared.file->read(0, bytes);
    put_file(folder / "copy.db", bytes);
    return Database(folder / "copy.db");
  }

  TempDir folder;
  SharedBlocks shared;
  Tab first{folder / "first/a.db", shared};
  Database db{folder / "first/a.db"};
};

}  // namespace

TEST_CASE_FIXTURE(InBlocks, "two tabs that write at once lose nothing") {
  constexpr int each = 10;
  Tab second(folder / "second/a.db", shared);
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

TEST_CASE_FIXTURE(InBlocks, "a database is saved from a store") {
  const MatchId id = create_match(db, played_record(1)).id;
  db.copy_to(folder / "saved.db");
  Database on_desktop(folder / "saved.db");
  CHECK(stored_record(on_desktop, id) == played_record(1));
}

TEST_CASE_FIXTURE(InBlocks, "what is meant for one database never goes into its replacement") {
  const BlockStore::Snapshot other = shared.file;
  create_match(db, played_record(1));
  shared.file = other;
  ++shared.replacements;
  CHECK(cause_of([&] { create_match(db, played_record(2)); }) == StorageFault::Cause::gone);
  CHECK(shared.file == other);

  Database anew(db.file());
  create_match(anew, played_record(3));
  Database copy = stored();
  CHECK(count_matches(copy, {}) == 1);
}

}  // namespace tric::test
