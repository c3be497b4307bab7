// SQLite's "virtual file system" for a BlockStore. All other files go to the one that was there.
#include "storage/blocks/block_store.hpp"

#include <sqlite3.h>

#include <fstream>
#include <mutex>
#include <optional>
#include <string>

#include "storage/database.hpp"
#include "storage/sql/connection.hpp"
#include "storage/sql/faults.hpp"

namespace tric {

using Outcome = BlockStore::Outcome;
using Snapshot = std::shared_ptr<const BlockFile>;

struct MountedDatabase::Vfs : sqlite3_vfs {
  Vfs(sqlite3_vfs& other_files, std::string file, BlockStore& blocks)
      : sqlite3_vfs(other_files), others(other_files), name(std::move(file)), store(blocks) {}

  Outcome fetch() {
    BlockFile file = *latest;
    const Outcome outcome = store.fetch(file);
    if (outcome == Outcome::done && file != *latest) {
      latest = std::make_shared<const BlockFile>(std::move(file));
    }
    fetched = outcome == Outcome::done;
    return outcome;
  }

  // If the store fails, what was read of it can still be shown.
  Snapshot snapshot() {
    const std::lock_guard guard(mutex);
    if (store.take_news() || !fetched) fetch();
    return latest;
  }

  // A writer must have read the latest state. If not, SQLite lets go and begins again.
  Outcome begin_writing(const Snapshot& read) {
    if (const Outcome locked = store.lock(); locked != Outcome::done) return locked;
    const std::lock_guard guard(mutex);
    Outcome outcome = fetch();
    if (outcome == Outcome::done && latest != read) outcome = Outcome::busy;
    if (outcome != Outcome::done) store.unlock();
    return outcome;
  }

  Outcome commit(const BlockFile& draft, Snapshot& read) {
    const std::lock_guard guard(mutex);
    const Outcome outcome = draft == *latest ? Outcome::done : store.store(*latest, draft);
    if (outcome == Outcome::done) read = latest = std::make_shared<const BlockFile>(draft);
    return outcome;
  }

  bool is_journal(const char* file) const { return file != nullptr && name + "-journal" == file; }

  sqlite3_vfs& others;
  const std::string name;
  BlockStore& store;
  std::mutex mutex;
  Snapshot latest = std::make_shared<const BlockFile>();
  bool fetched = false;
};

namespace {

using Vfs = MountedDatabase::Vfs;

// A journal is only ever a draft: it serves to roll back in memory, and no crash can need it.
struct OpenFile : sqlite3_file {
  Vfs* vfs = nullptr;
  Snapshot snapshot;
  std::optional<BlockFile> draft;  // of the database, while it has the store's lock

  const BlockFile& contents() const { return draft ? *draft : *snapshot; }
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

int lock_file(sqlite3_file* handle, int level) {
  OpenFile& file = own(handle);
  if (file.draft) return SQLITE_OK;
  if (level == SQLITE_LOCK_SHARED) {
    file.snapshot = file.vfs->snapshot();
    return SQLITE_OK;
  }
  const Outcome outcome = file.vfs->begin_writing(file.snapshot);
  if (outcome == Outcome::done) file.draft = *file.snapshot;
  return code_of(outcome, SQLITE_READONLY);
}

int unlock_file(sqlite3_file* handle, int /*level*/) {
  OpenFile& file = own(handle);
  if (file.draft && file.vfs != nullptr) file.vfs->store.unlock();
  file.draft.reset();
  return SQLITE_OK;
}

// After either fault that a commit can give, SQLite forgets the pages that it has cached.
int control_file(sqlite3_file* handle, int operation, void* /*argument*/) {
  OpenFile& file = own(handle);
  if (operation != SQLITE_FCNTL_COMMIT_PHASETWO || !file.draft) return SQLITE_NOTFOUND;
  return code_of(file.vfs->commit(*file.draft, file.snapshot), SQLITE_IOERR_WRITE);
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
    file.snapshot = vfs.snapshot();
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

MountedDatabase::MountedDatabase(const std::filesystem::path& file, BlockStore& store) {
  // The rest of storage/ looks at the file to tell whether a database is there.
  std::filesystem::create_directories(file.parent_path());
  std::ofstream(file).close();
  vfs_ = std::make_unique<Vfs>(*sqlite3_vfs_find(nullptr), std::filesystem::canonical(file), store);
  vfs_->zName = vfs_->name.c_str();
  vfs_->szOsFile = std::max<int>(vfs_->szOsFile, sizeof(OpenFile));
  vfs_->xOpen = open_file;
  vfs_->xDelete = delete_file;
  vfs_->xAccess = access_file;
  sqlite3_vfs_register(vfs_.get(), 1);
}

MountedDatabase::~MountedDatabase() {
  sqlite3_vfs_unregister(vfs_.get());
  sqlite3_vfs_register(&vfs_->others, 1);
}

void prepare_for_store(const std::filesystem::path& file) {
  // These two bytes of the header say that there is a log. A build without logs would stop at them.
  constexpr std::streamoff log_marks = 18;
  const auto drop_log = [&file] {
    std::fstream bytes(file, std::ios::in | std::ios::out | std::ios::binary);
    bytes.seekp(log_marks).write("\1\1", 2);
  };
  // An empty file would become a new database.
  std::error_code error;
  if (std::filesystem::file_size(file, error) < BlockFile::block_size || error) {
    throw sql::unrecognised_file(file);
  }
  drop_log();
  {
    Database db(file);
    sql::Query check(db.connection(), "PRAGMA quick_check(1)");
    if (!check.next() || check.text(0) != "ok") throw sql::damaged_file(file);
  }
  drop_log();
}

}  // namespace tric
