// SQLite's "virtual file system" for a BlockStore. All other files go to the one that was there.
#include "storage/blocks/block_store.hpp"

#include <sqlite3.h>

#include <fstream>
#include <mutex>
#include <optional>
#include <string>
#include <utility>

namespace tric {

using Outcome = BlockStore::Outcome;
using Snapshot = BlockStore::Snapshot;

struct BlockStore::Vfs : sqlite3_vfs {
  struct Copy {
    Snapshot file = std::make_shared<const BlockFile>();
    int replacements = 0;
  };

  Vfs(sqlite3_vfs& other_files, std::string file, BlockStore& blocks)
      : sqlite3_vfs(other_files), others(other_files), name(std::move(file)), store(blocks) {}

  Copy latest() {
    const std::lock_guard guard(mutex);
    return copy;
  }
  bool is_journal(const char* file) const {
    return file != nullptr && (name + "-journal" == file || name + "-wal" == file);
  }

  sqlite3_vfs& others;
  const std::string name;
  BlockStore& store;
  std::mutex mutex;  // never held during a call of the store, which may run other work meanwhile
  Copy copy;
};

namespace {

using Vfs = BlockStore::Vfs;

// A journal is only ever a draft: it serves to roll back in memory, and no crash can need it.
struct OpenFile : sqlite3_file {
  Vfs* vfs = nullptr;
  Vfs::Copy read;
  std::optional<BlockFile> draft;
  bool locked = false;

  const BlockFile& contents() const { return draft ? *draft : *read.file; }
  bool is_replaced() const { return vfs->latest().replacements != read.replacements; }
};

OpenFile& own(sqlite3_file* file) { return *static_cast<OpenFile*>(file); }
Vfs& own(sqlite3_vfs* vfs) { return *static_cast<Vfs*>(vfs); }

int code_of(Outcome outcome, int refusal) {
  switch (outcome) {
    case Outcome::done: return SQLITE_OK;
    case Outcome::busy: return SQLITE_BUSY;
    case Outcome::full: return SQLITE_FULL;
    default: return refusal;
  }
}

int read_bytes(sqlite3_file* file, void* bytes, int count, sqlite3_int64 offset) {
  const BlockFile& contents = own(file).contents();
  contents.read(static_cast<std::size_t>(offset),
                {static_cast<char*>(bytes), static_cast<std::size_t>(count)});
  return static_cast<std::size_t>(offset + count) <= contents.size() ? SQLITE_OK
                                                                     : SQLITE_IOERR_SHORT_READ;
}

int write_bytes(sqlite3_file* file, const void* bytes, int count, sqlite3_int64 offset) {
  std::optional<BlockFile>& draft = own(file).draft;
  if (!draft) return SQLITE_IOERR_WRITE;
  draft->write(static_cast<std::size_t>(offset),
               {static_cast<const char*>(bytes), static_cast<std::size_t>(count)});
  return SQLITE_OK;
}

int truncate_file(sqlite3_file* file, sqlite3_int64 size) {
  std::optional<BlockFile>& draft = own(file).draft;
  if (!draft) return SQLITE_IOERR_TRUNCATE;
  draft->resize(static_cast<std::size_t>(size));
  return SQLITE_OK;
}

int unlock_file(sqlite3_file* handle, int /*level*/) {
  OpenFile& file = own(handle);
  if (std::exchange(file.locked, false)) file.vfs->store.unlock();
  file.draft.reset();
  return SQLITE_OK;
}

int lock_file(sqlite3_file* handle, int level) {
  OpenFile& file = own(handle);
  if (file.draft) return SQLITE_OK;
  if (level == SQLITE_LOCK_SHARED) {
    const Vfs::Copy latest = file.vfs->latest();
    if (latest.replacements == file.read.replacements) file.read = latest;
    return SQLITE_OK;
  }
  const Outcome outcome = file.vfs->store.lock();
  if (outcome != Outcome::done) return code_of(outcome, SQLITE_IOERR_LOCK);
  // A writer must have read the latest state. If not, SQLite lets go and begins again.
  if (file.vfs->latest().file != file.read.file) {
    file.vfs->store.unlock();
    return file.is_replaced() ? SQLITE_READONLY_DBMOVED : SQLITE_BUSY;
  }
  file.locked = true;
  file.draft = *file.read.file;
  return SQLITE_OK;
}

// After either fault that a commit can give, SQLite forgets the pages that it has cached.
int commit(OpenFile& file) {
  if (!file.draft || *file.draft == *file.read.file) return SQLITE_OK;
  if (!std::exchange(file.locked, false)) return SQLITE_IOERR_WRITE;
  const Snapshot after = std::make_shared<const BlockFile>(*file.draft);
  const Outcome outcome = file.vfs->store.store(after);
  if (outcome == Outcome::done) file.read.file = after;
  return code_of(outcome, SQLITE_IOERR_WRITE);
}

int control_file(sqlite3_file* handle, int operation, void* argument) {
  OpenFile& file = own(handle);
  if (file.vfs == nullptr) return SQLITE_NOTFOUND;
  if (operation == SQLITE_FCNTL_COMMIT_PHASETWO) return commit(file);
  if (operation != SQLITE_FCNTL_HAS_MOVED) return SQLITE_NOTFOUND;
  *static_cast<int*>(argument) = file.is_replaced() ? 1 : 0;
  return SQLITE_OK;
}

// The fields of later versions stay null.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"
constexpr sqlite3_io_methods file_methods{
    .iVersion = 1,
    .xClose =
        [](sqlite3_file* file) {
          unlock_file(file, SQLITE_LOCK_NONE);
          std::destroy_at(&own(file));
          return SQLITE_OK;
        },
    .xRead = read_bytes,
    .xWrite = write_bytes,
    .xTruncate = truncate_file,
    .xSync = [](sqlite3_file*, int) { return SQLITE_OK; },
    .xFileSize =
        [](sqlite3_file* file, sqlite3_int64* size) {
          *size = static_cast<sqlite3_int64>(own(file).contents().size());
          return SQLITE_OK;
        },
    .xLock = lock_file,
    .xUnlock = unlock_file,
    .xCheckReservedLock =
        [](sqlite3_file*, int* reserved) {
          *reserved = 0;
          return SQLITE_OK;
        },
    .xFileControl = control_file,
    .xSectorSize = [](sqlite3_file*) { return static_cast<int>(BlockFile::block_size); },
    .xDeviceCharacteristics = [](sqlite3_file*) { return 0; }};
#pragma GCC diagnostic pop

int open_file(sqlite3_vfs* handle, const char* name, sqlite3_file* room, int flags, int* granted) {
  Vfs& vfs = own(handle);
  const bool journal = vfs.is_journal(name);
  if (!journal && (name == nullptr || vfs.name != name)) {
    return vfs.others.xOpen(&vfs.others, name, room, flags, granted);
  }
  OpenFile& file = *std::construct_at(static_cast<OpenFile*>(room));
  file.pMethods = &file_methods;
  if (journal) {
    file.draft.emplace();
  } else {
    file.vfs = &vfs;
    file.read = vfs.latest();
  }
  if (granted != nullptr) *granted = flags;
  return SQLITE_OK;
}

int delete_file(sqlite3_vfs* handle, const char* name, int sync) {
  Vfs& vfs = own(handle);
  return vfs.is_journal(name) ? SQLITE_OK : vfs.others.xDelete(&vfs.others, name, sync);
}

int access_file(sqlite3_vfs* handle, const char* name, int flags, int* answer) {
  Vfs& vfs = own(handle);
  *answer = 0;
  return vfs.is_journal(name) ? SQLITE_OK : vfs.others.xAccess(&vfs.others, name, flags, answer);
}

}  // namespace

BlockStore::BlockStore(const std::filesystem::path& file) {
  // The rest of storage/ looks at the file to tell whether a database is there.
  std::filesystem::create_directories(file.parent_path());
  std::ofstream(file).close();
  vfs_ = std::make_unique<Vfs>(*sqlite3_vfs_find(nullptr), std::filesystem::canonical(file), *this);
  vfs_->zName = vfs_->name.c_str();
  vfs_->szOsFile = std::max<int>(vfs_->szOsFile, sizeof(OpenFile));
  vfs_->xOpen = open_file;
  vfs_->xDelete = delete_file;
  vfs_->xAccess = access_file;
  sqlite3_vfs_register(vfs_.get(), 1);
}

BlockStore::~BlockStore() {
  sqlite3_vfs_unregister(vfs_.get());
  sqlite3_vfs_register(&vfs_->others, 1);
}

Snapshot BlockStore::latest() const { return vfs_->latest().file; }

void BlockStore::take(Snapshot stored) {
  const std::lock_guard guard(vfs_->mutex);
  vfs_->copy.file = std::move(stored);
}

void BlockStore::take_other(Snapshot stored) {
  const std::lock_guard guard(vfs_->mutex);
  vfs_->copy = {std::move(stored), vfs_->copy.replacements + 1};
}

}  // namespace tric
