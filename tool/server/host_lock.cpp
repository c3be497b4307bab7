#include "tool/server/host_lock.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>

#include "engine/text/error.hpp"
#include "tool/platform/files.hpp"

namespace tric {

// It is a file of its own, since closing a descriptor of the database would drop SQLite's locks.
HostLock::HostLock(const std::filesystem::path& database) {
  if (database.empty()) return;
  std::error_code unknown;
  file_ = std::filesystem::weakly_canonical(database, unknown) += "-host";
  descriptor_ = open(file_.c_str(), O_CREAT | O_RDWR | O_CLOEXEC, 0600);
  if (descriptor_ < 0) throw Error(msg("Matches can't be saved: {0}", system_cause(errno)));
  if (flock(descriptor_, LOCK_EX | LOCK_NB) == 0) return;
  close(descriptor_);
  throw Error(msg("another program is hosting from the database {0}", database.string()));
}

HostLock::~HostLock() {
  if (descriptor_ < 0) return;
  unlink(file_.c_str());
  close(descriptor_);
}

}  // namespace tric
